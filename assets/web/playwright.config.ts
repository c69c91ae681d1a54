import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    },
    permissions: ["clipboard-read", "clipboard-write"],
  },
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "bench.ts", timeout: 900_000 },
  ],
});
