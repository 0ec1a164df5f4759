// How tests and benchmarks start the installed Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
