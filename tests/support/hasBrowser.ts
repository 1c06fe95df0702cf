// Exits with 0 if the tests would find a browser, and otherwise with 1.
import { findBrowser } from "./chromium";

process.exitCode = findBrowser() ? 0 : 1;
