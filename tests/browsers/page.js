// The site as WebDriver sees it: controls by their names, and a wait for each thing that the tour expects.
import { error, Key } from "selenium-webdriver";
import { unmask } from "../e2e/formats.js";

/** Runs in the page. A name that ends in "…" stands for any that begins so. */
function findUsable(selector, name) {
  const nameOf = (element) => (element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent).trim();
  const fits = (found) => (name.endsWith("…") ? found.startsWith(name.slice(0, -1)) : found === name);
  const isUsable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled, [aria-disabled=true]");
  return [...document.querySelectorAll(selector)].find((element) => isUsable(element) && fits(nameOf(element)));
}

export class Page {
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  run = (script, ...values) => this.driver.executeScript(script, ...values);
  until = (what, condition) => this.driver.wait(condition, 15_000, `Waiting for ${what}`, 25);
  find = (selector, name = "…") => this.until(`${selector} "${name}"`, () => this.run(findUsable, selector, name));
  has = async (selector, name = "…") => Boolean(await this.run(findUsable, selector, name));
  ready = () => this.find("main > :not(h1, style, .loading)");
  heading = (name) => this.find("h1, h2, h3", name);
  attribute = async (testId, name) => (await this.find(`[data-testid=${testId}]`)).getDomAttribute(name);
  text = (selector = "main") => this.run((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  type = (...keys) => this.driver.actions().sendKeys(...keys).perform();

  async open(route) {
    await this.driver.get(new URL(route, this.url).href);
    await this.ready();
  }

  /** Firefox fails WebDriver's own refresh when the server is gone. */
  async reload() {
    await this.run(() => {
      window.isOld = true;
      setTimeout(() => location.reload());
    });
    await this.until("the reload", () => this.run(() => !window.isOld).catch(() => false));
    await this.ready();
  }

  /** The key keeps a quick tap from being taken for the second half of a double tap. */
  async tap(selector, name) {
    await this.type(Key.SHIFT);
    await this.until(`a tap on "${name}"`, async () => {
      try {
        await (await this.find(selector, name)).click();
        return true;
      } catch (fault) {
        // No tap was made: the control was redrawn, or is still moving into place.
        const passing = [error.StaleElementReferenceError, error.ElementClickInterceptedError, error.ElementNotInteractableError];
        if (!passing.some((kind) => fault instanceof kind)) throw fault;
      }
    });
  }

  press = (name) => this.tap("button", name);
  fill = async (name, text) => (await this.find("input, textarea", name)).sendKeys(text);

  /** The fields of the saved puzzle. */
  async puzzle(slot) {
    const saved = await this.until(`a round of ${slot}`, () => this.run((key) => localStorage.getItem(key), `guesswork.${slot}.round`));
    const round = JSON.parse(saved).data.find((line) => line.startsWith("round="));
    return unmask(round.slice(6)).split("\n")[0].split("\t");
  }
}
