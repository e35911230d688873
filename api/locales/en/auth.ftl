token-missing = Sign in, and send the access token as "Authorization: Bearer".
token-invalid = The access token is not valid here, or this device has been signed out.
token-expired = The access token has expired. Get a new one with the refresh token.
refresh-token-invalid = The refresh token is unknown, spent or expired. Sign in again.
credentials-wrong = The username or the password is wrong.
password-length = A password has { $least } to { $most } characters.
username-taken = This username is taken.
already-registered = This account has a username already.
