import { launchOptions } from "../support/chromium";

// If a browser has to be installed, that must happen before the network is taken away.
launchOptions();
