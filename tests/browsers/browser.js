// Starts Firefox or WebKit through WebDriver, since Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

// scripts/test-browsers finds these. Selenium is given a running driver, so it downloads nothing.
const { FIREFOX, GECKODRIVER, WEBKITDRIVER } = process.env;
const ENGINES = {
  firefox: {
    program: GECKODRIVER,
    // With no proxy and no names to look up, Firefox cannot call its maker's services.
    options: { "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"], prefs: { "network.proxy.type": 0, "network.dns.disabled": true } } },
  },
  // The driver knows where its own MiniBrowser is.
  webkit: { program: WEBKITDRIVER, options: {} },
};

/** Starts a browser that keeps its files in `home`. `stop` returns once all of its processes have ended. */
export async function launch(engine, home) {
  const { program, options } = ENGINES[engine];
  const folders = Object.fromEntries(["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map((name) => [name, home]));
  // The tour reads English. GTK would prefer a Wayland desktop to Xvfb, and start a message bus that outlives it.
  const env = { ...process.env, ...folders, LANGUAGE: "en", LC_ALL: "C.UTF-8", GDK_BACKEND: "x11", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;

  // In a process group of its own, one signal ends the driver and the browser, even if that has hung.
  const child = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { env, detached: true });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  // They all inherit the pipes, which therefore close when the last has gone.
  const closed = once(child, "close");
  const stop = () => {
    if (child.stdout.readable) process.kill(-child.pid, "SIGKILL");
    return closed;
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop().then(() => process.exit(1)));

  try {
    await waitForServer(url, 30_000);
    const capabilities = new Capabilities({ ...options, unhandledPromptBehavior: "accept", timeouts: { pageLoad: 30_000 } });
    const driver = await WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
    await driver.manage().window().setRect({ width: 1100, height: 850 });
    return { driver, stop };
  } catch (cause) {
    await stop();
    throw new Error(`${engine} did not start.\n${log}`, { cause });
  }
}
