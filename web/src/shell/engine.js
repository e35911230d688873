// The rules on this device.

import { client } from "./client.js";

export const { load: loadEngine, ask: askEngine, standIn: orEngine } = client.rules;
