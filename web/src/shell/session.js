import { client } from "./client.js";

/** Someone who only looks has no account yet, and a page need not make one. */
export const hasSession = () => client.account.isSignedIn;
