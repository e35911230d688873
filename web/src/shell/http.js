// Requests that need no account, and the error that every refusal is.

import { client } from "./client.js";

export { ApiError, queryString } from "../../../client/src/http.js";

export const { json } = client.http;
export const send = client.http.send.bind(client.http);
