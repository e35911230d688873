openapi: 3.1.0
info:
  title: jasskeeper
  description: |
    Scores and referees Klaberjass, Jass, Schieber, Klaverjas and Belote.

    - A **seat** is 0, 1, … in playing order. A **side** is who shares a score: with partners, seat mod 2. Side *k* holds seat *k*, so a single value is a seat, and every array of numbers is by side.
    - A **card** is a suit `C S H D`, then a rank `6 7 8 9 10 J Q K A`. Requests may also use suit signs and whole words: `♥J`, `Herz Bube`, `Rosen Unter`.
    - Texts follow `Accept-Language`: `en`, `de`, `nb`, `nl` or `fr`.
    - Every error is an RFC 9457 problem document. A wrong, missing or unknown field gets 422, and a refused request stores nothing.
    - A reply to a write is sent only once the write is on disk, and every write is safe to send again.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.1.0
paths:
  /healthz:
    get:
      tags:
      - Service
      summary: Whether the server is up
      operationId: checkHealth
      responses:
        '200':
          description: It serves.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      tags:
      - Service
      summary: Whether the server can store a round
      operationId: checkReadiness
      responses:
        '200':
          description: The database has just committed a write.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: The database is full, locked or out of reach.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/account:
    get:
      tags:
      - Accounts
      summary: Read my account
      operationId: getAccount
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/account/devices:
    get:
      tags:
      - Accounts
      summary: List my devices
      description: The one seen last comes first.
      operationId: listDevices
      responses:
        '200':
          description: The devices.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Accounts
      summary: Sign all other devices out
      description: Every recovery code ends too, and so does this device's cookie until it is set again.
      operationId: signOutOtherDevices
      parameters:
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: Only this device is signed in.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/account/devices/{id}:
    delete:
      tags:
      - Accounts
      summary: Sign a device out
      operationId: signOutDevice
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SessionId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: Its tokens work no longer.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/account/export:
    get:
      tags:
      - Accounts
      summary: Download my data
      description: The account, its devices, clubs and players, and its matches with their ledgers.
      operationId: exportAccount
      responses:
        '200':
          description: A JSON file.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountExport'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/auth/cookie:
    put:
      tags:
      - Accounts
      summary: Remember this browser
      description: |-
        For a web app on the server's own origin. Sets an `HttpOnly` cookie that is sent to this path
        alone, and is good until this device is signed out, or signs the others out.
      operationId: setDeviceCookie
      responses:
        '204':
          description: The cookie is set.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Accounts
      summary: Sign in a remembered guest
      description: For a browser that has lost its tokens and still has the cookie.
      operationId: signInByCookie
      responses:
        '200':
          description: Signed in, as another device of the same guest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '204':
          description: No cookie was sent.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The device was signed out, or its account has a password.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - Accounts
      summary: Forget this browser
      operationId: clearDeviceCookie
      responses:
        '204':
          description: The cookie is cleared.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/auth/delete-account:
    post:
      tags:
      - Accounts
      summary: Delete my account
      description: |-
        Matches and clubs that nobody else can open are deleted. The others stay with their scores, but without
        the reasons that this account wrote and without its name. In a club, a player whose claim a secretary has
        confirmed becomes anonymous. Elsewhere it is one player in each match that the account played in and was not put
        out of: the first of `played_as` that has a seat, or else the username.
      operationId: deleteAccount
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountDeletion'
        required: true
      responses:
        '204':
          description: The account is gone. Sent again, the request gets 401.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`wrong_password`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`last_owner`: a club with other members needs another owner first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/auth/guest:
    post:
      tags:
      - Accounts
      summary: Sign in as a guest
      description: Makes an account with no name and no password, which can be registered later.
      operationId: signInAsGuest
      responses:
        '200':
          description: Signed in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`guests_refused` by the server''s operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/auth/login:
    post:
      tags:
      - Accounts
      summary: Log in
      description: With `guest_refresh_token`, a guest's matches come along.
      operationId: logIn
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Login'
        required: true
      responses:
        '200':
          description: Signed in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`invalid_credentials`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`already_registered`: the refresh token is not a guest''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/auth/logout:
    post:
      tags:
      - Accounts
      summary: Log out
      description: |-
        A guest with no other device and no recovery code is then removed, with the matches that
        nobody else can open.
      operationId: logOut
      responses:
        '204':
          description: This device's tokens work no longer.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/auth/password:
    post:
      tags:
      - Accounts
      summary: Change my password
      description: Every other device is signed out, and every recovery code ends. The request is safe to send again.
      operationId: changePassword
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
        required: true
      responses:
        '204':
          description: The new password holds.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`wrong_password`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_registered`: a guest has no password.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/auth/recover:
    post:
      tags:
      - Accounts
      summary: Sign in with a recovery code
      description: |-
        For a guest's new phone, or with `password` for a user who has forgotten theirs. The code stays
        good, so the request is safe to send again.
      operationId: recoverAccount
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recovery'
        required: true
      responses:
        '200':
          description: Signed in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`invalid_recovery_code`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_registered`: a guest has no password to replace; `already_registered`: the refresh token is not a guest''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/auth/recovery-code:
    post:
      tags:
      - Accounts
      summary: Get a recovery code
      description: |-
        It is shown only this once. The account's earlier codes stay good until this one is confirmed,
        so a lost reply costs nothing.
      operationId: issueRecoveryCode
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/RecoveryCodeRequest'
              - type: 'null'
      responses:
        '200':
          description: A new code, which is good at once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`wrong_password`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/auth/recovery-code/confirm:
    post:
      tags:
      - Accounts
      summary: Confirm a recovery code
      description: Send it once its owner has written it down.
      operationId: confirmRecoveryCode
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryCode'
        required: true
      responses:
        '204':
          description: No other code opens the account.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/auth/refresh:
    post:
      tags:
      - Accounts
      summary: Refresh the tokens
      description: |-
        The old refresh token stays good until the new one has been used, so a phone that lost the reply
        sends it again. Reuse after that signs the device out.
      operationId: refreshTokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefreshRequest'
        required: true
      responses:
        '200':
          description: New tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`invalid_refresh_token`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/auth/register:
    post:
      tags:
      - Accounts
      summary: Register
      description: With a guest's access token, that account is kept with everything in it.
      operationId: register
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
        required: true
      responses:
        '200':
          description: Registered and signed in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tokens'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: A token was sent, and it is not valid.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`registration_closed` by the server''s operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`username_taken`, or the token''s account is `already_registered`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - accessToken: []
  /v1/changes:
    get:
      tags:
      - Sync
      summary: Get what has changed, or follow it live
      description: |-
        Covers the matches that `GET /v1/matches` lists for you: rounds, steps, corrections, disputes,
        names, and matches that you were let into or put out of. Discard the cursor when the device signs
        in to another account.

        With `Accept: text/event-stream` it stays open, and sends each of these events at once and again
        whenever there is news: `changes`, the next page, whose id is its cursor; `disputes`, the first
        page of `GET /v1/disputes`; and `draws`, as `GET /v1/draws`. A heartbeat comes every 15 seconds.
        The feed ends when the device is signed out.
      operationId: listChanges
      parameters:
      - name: cursor
        in: query
        description: The `cursor` of the last reply. Without it, every match counts as changed.
        required: false
        schema:
          type: string
      - name: limit
        in: query
        description: 50 unless given; at most 500.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: from_now
        in: query
        description: Without a cursor, or with one from before a restore, leave out what has changed until now.
        required: false
        schema:
          type: boolean
      - name: Last-Event-ID
        in: header
        description: For the live feed, in place of `cursor`.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The changes, oldest first, or the live feed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
            text/event-stream:
              schema:
                type: string
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs:
    get:
      tags:
      - Clubs
      summary: List your clubs
      operationId: listClubs
      responses:
        '200':
          description: Every club that you belong to.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Clubs
      summary: Found a club
      description: You become its owner.
      operationId: createClub
      parameters:
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
        required: true
      responses:
        '201':
          description: The new club.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/join:
    post:
      tags:
      - Clubs
      summary: Join a club
      description: A plain member takes the invitation's role; any other member keeps their own.
      operationId: joinClub
      parameters:
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationCode'
        required: true
      responses:
        '200':
          description: The club, to which you now belong.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: The code is wrong, spent, revoked or expired.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}:
    get:
      tags:
      - Clubs
      summary: Read a club
      operationId: getClub
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: The club.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Clubs
      summary: Delete a club
      description: For good, with its players, matches and tournaments. Export it first.
      operationId: deleteClub
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: name
        in: query
        description: The club's, so that no slip deletes another.
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The club is gone.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are not an owner.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Clubs
      summary: Change a club's settings
      operationId: updateClub
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChange'
        required: true
      responses:
        '200':
          description: The club as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/changes:
    get:
      tags:
      - Corrections
      summary: List a club's recent changes
      description: |-
        Corrections, strikes, penalties, rulings and confirmations, and matches abandoned or resumed. `acts` has
        closings, changes to closed tables, and the penalties of tournaments.
      operationId: listClubChanges
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: limit
        in: query
        description: 50 unless given; at most 500.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of changes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecentChanges'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/export:
    get:
      tags:
      - Files
      summary: Export a club's record
      description: |-
        The file shows one moment, however long it takes to arrive. JSON is the whole club: settings,
        players, seasons, standings, and every match with its ledger.
      operationId: exportClub
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: format
        in: query
        description: '`csv` unless given.'
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
          - json
      - name: rows
        in: query
        description: '`matches` unless given. JSON always holds all three.'
        required: false
        schema:
          type: string
          enum:
          - matches
          - rounds
          - standings
      - name: locale
        in: query
        description: |-
          Picks headings, separator and decimal mark: `en` (the default), `en-GB`, `en-US`, `de`,
          `de-CH`, `nl`, `fr` or `nb`.
        required: false
        schema:
          type: string
        example: de-CH
      - name: from
        in: query
        description: The first day, in the club's time zone; or the first moment.
        required: false
        schema:
          type: string
        example: 2026-01-01
      - name: to
        in: query
        description: The last day; or a moment, which is itself left out.
        required: false
        schema:
          type: string
        example: 2026-12-31
      - name: season
        in: query
        description: In place of `from` and `to`.
        required: false
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: game
        in: query
        description: Only this game.
        required: false
        schema:
          type: string
        example: klaberjass
      responses:
        '200':
          description: The file, as an attachment.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
            application/json:
              schema:
                type: object
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/house-rules/{game}:
    put:
      tags:
      - Clubs
      summary: Set a club's house rules for one game
      description: The other games' stay as they are. Matches that have begun keep their own.
      operationId: setHouseRules
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: game
        in: path
        required: true
        schema:
          type: string
        example: schieber
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameHouseRules'
        required: true
      responses:
        '200':
          description: The club.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/import:
    post:
      tags:
      - Files
      summary: Import matches into a club
      description: |-
        The body is the file, of at most 64 MiB: an export in any format, or a club's own sheet as CSV,
        XLSX, ODS or XLS. A dry run proposes a `reading` of it, and a run takes one. All of the file is
        added or nothing. Matches that the club has already are skipped.
      operationId: importIntoClub
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: dry_run
        in: query
        description: Only say what would happen.
        required: false
        schema:
          type: boolean
      - name: locale
        in: query
        description: |-
          How the file writes dates and numbers, where that is ambiguous: `en-GB`, `en-US`, `de`,
          `de-CH`, `nl`, `fr` or `nb`.
        required: false
        schema:
          type: string
        example: de-CH
      - name: game
        in: query
        description: The game of rows that name none.
        required: false
        schema:
          type: string
        example: klaberjass
      - name: partners
        in: query
        description: 'For a sheet with players 1 to 4: `adjacent` if 1 and 2 play together, `opposite` if 1 and 3.'
        required: false
        schema:
          type: string
          description: Who plays with player 1, where a sheet numbers four players.
          enum:
          - adjacent
          - opposite
      - name: reading
        in: query
        description: |-
          An `ImportReading` as JSON: the one that a dry run returned, changed or not, or a part of it.
          The club remembers it for sheets with the same headings.
        required: false
        schema:
          type: string
        example: '{}'
      - name: file_name
        in: query
        description: For the list of imports.
        required: false
        schema:
          type: string
        example: winter.xlsx
      - name: preview
        in: query
        description: 'How many new matches and evenings to list: 20 unless given, and at most 1,000.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: show_rows
        in: query
        description: 'How many rows of each worksheet to give back as they stand, below its headings: at most 50.'
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: show_from
        in: query
        description: The row at which those begin.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/octet-stream:
            schema:
              $ref: '#/components/schemas/File'
        required: true
      responses:
        '200':
          description: What was added; with `dry_run`, what would be, and every problem.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        '400':
          description: The body broke off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The file took more than ten minutes to arrive.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: see `Change-Closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large` or `file_too_large`: `detail` names the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`import_refused`: `errors` lists the file''s problems. Or a parameter is wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/imports:
    get:
      tags:
      - Files
      summary: List a club's imports
      operationId: listImports
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: Those that have added anything.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubImports'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/imports/{number}:
    delete:
      tags:
      - Files
      summary: Take an import back
      description: Deletes its matches, tournaments and seasons, and its new players who are in nothing else.
      operationId: takeImportBack
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: with_changes
        in: query
        description: Also where matches of the import have been corrected, disputed or played on since.
        required: false
        schema:
          type: boolean
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      responses:
        '204':
          description: Nothing of it is left.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`import_changed`: some of its matches have been changed since.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/invitations:
    get:
      tags:
      - Clubs
      summary: List a club's open invitations
      operationId: listInvitations
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: Oldest first, without their codes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Clubs
      summary: Invite to a club
      operationId: createInvitation
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
        required: true
      responses:
        '201':
          description: The invitation, with its code.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: A secretary invites plain members, and an owner anyone.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_invitations`: 100 are open.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/invitations/{invitation}:
    delete:
      tags:
      - Clubs
      summary: Revoke an invitation
      operationId: revokeInvitation
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: invitation
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/InvitationId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: Its code admits nobody any more.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/members:
    get:
      tags:
      - Clubs
      summary: List a club's members
      operationId: listMembers
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: In the order in which they joined.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMemberList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/members/{account}:
    put:
      tags:
      - Clubs
      summary: Give a member a role
      operationId: setMemberRole
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: account
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/AccountId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleChange'
        required: true
      responses:
        '200':
          description: The member.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are not an owner.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`last_owner`: the club would have no owner.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Clubs
      summary: Leave a club, or put a member out
      description: The account loses all of the club's matches, its own too. Its player stays, unclaimed.
      operationId: removeMember
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: account
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/AccountId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The account no longer belongs to the club.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: A secretary puts out plain members, and an owner anyone.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`last_owner`: the club would have no owner.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/players:
    get:
      tags:
      - Players
      summary: List a club's players
      operationId: listPlayers
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: archived
        in: query
        description: Include the archived players.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: The players, by name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayerList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Players
      summary: Add a player
      description: A new name in one of the club's matches does the same.
      operationId: addPlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
        required: true
      responses:
        '200':
          description: The player who already has this name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        '201':
          description: The new player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/players/{player}:
    delete:
      tags:
      - Players
      summary: Delete a player who has not played
      operationId: deletePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The player is gone.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`player_has_played`: archive or merge the player instead.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Players
      summary: Rename or archive a player
      operationId: updatePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
        required: true
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary, nor this player.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`name_taken`: another player has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/players/{player}/claim:
    post:
      tags:
      - Players
      summary: Claim a player's record
      description: |-
        From then on you may score every new match in which that player sits. A claim gives no right
        to change earlier matches.
      operationId: claimPlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerClaim'
        required: true
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: Only an owner or secretary claims for another.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`player_claimed` by someone else, or `already_a_player` in this club.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Players
      summary: Undo the claim on a player
      operationId: releasePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The player, unclaimed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary, nor this player.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/players/{player}/merge:
    post:
      tags:
      - Players
      summary: Merge two players that are one person
      description: |-
        This player's matches and claim go to the other, and its id and name lead there from now on.
        It cannot be undone.
      operationId: mergePlayer
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerMerge'
        required: true
      responses:
        '200':
          description: The player that stays.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPlayer'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`players_sat_together` in a match, `players_entered_together` in a tournament, or `players_both_claimed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/players/{player}/record:
    get:
      tags:
      - Standings
      summary: Read a player's record
      operationId: getPlayerRecord
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: game
        in: query
        description: Only this game, with a rating of its own.
        required: false
        schema:
          type: string
      - name: from
        in: query
        description: As for the standings.
        required: false
        schema:
          type: string
        example: 2026-01-01
      - name: to
        in: query
        required: false
        schema:
          type: string
        example: 2026-12-31
      - name: season
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/SeasonId'
      responses:
        '200':
          description: From the finished matches of the period.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/seasons:
    get:
      tags:
      - Standings
      summary: List a club's seasons
      operationId: listSeasons
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: The latest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Standings
      summary: Add a season
      operationId: createSeason
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
        required: true
      responses:
        '201':
          description: The new season.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`name_taken`, or `too_many_seasons`: the club has 1,000.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/seasons/{season}:
    put:
      tags:
      - Standings
      summary: Change a season
      operationId: updateSeason
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: season
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
        required: true
      responses:
        '200':
          description: The season.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`name_taken`: another season has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Standings
      summary: Delete a season
      operationId: deleteSeason
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: season
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The season is gone; its matches stay.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/seasons/{season}/close:
    post:
      tags:
      - Standings
      summary: Close a season
      description: |-
        Its standings, its ratings and the rankings of its finished evenings are stored. Players can then only
        dispute its matches, and add none.
      operationId: closeSeason
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: season
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The closed season.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are a plain member.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/seasons/{season}/reopen:
    post:
      tags:
      - Standings
      summary: Reopen a season
      operationId: reopenSeason
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: season
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The season, no longer closed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are a plain member.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/series:
    get:
      tags:
      - Tournaments
      summary: List a club's series
      operationId: listSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: The newest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Tournaments
      summary: Create a series
      operationId: createSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesSettings'
        required: true
      responses:
        '201':
          description: The new series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_series`: a club has at most 500.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/series/{series}:
    get:
      tags:
      - Tournaments
      summary: Read a series' settings
      operationId: getSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      responses:
        '200':
          description: The series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    put:
      tags:
      - Tournaments
      summary: Replace a series' settings
      operationId: replaceSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesSettings'
        required: true
      responses:
        '200':
          description: The series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`series_closed`: it is closed, or a part of one that is.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Tournaments
      summary: Delete a series
      operationId: deleteSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: It is gone, and its parts stay.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`series_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/series/{series}/close:
    post:
      tags:
      - Tournaments
      summary: Close a series
      description: Its settings, and the rankings of all tournaments in it, then stay as they are.
      operationId: closeSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The closed series.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are a plain member.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`series_not_finished`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/series/{series}/reopen:
    post:
      tags:
      - Tournaments
      summary: Reopen a series
      operationId: reopenSeries
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The series, no longer closed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are a plain member.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/series/{series}/table:
    get:
      tags:
      - Tournaments
      summary: Read a series' table
      operationId: getSeriesTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      responses:
        '200':
          description: Everyone who has a score.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesTable'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/series/{series}/table/export:
    get:
      tags:
      - Files
      summary: Download a series' table
      operationId: exportSeriesTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: series
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/SeriesId'
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
      - name: locale
        in: query
        description: 'Sets the headings'' language and the CSV''s separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.'
        required: false
        schema:
          type: string
        example: de-CH
      responses:
        '200':
          description: A row for each player or pair.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/standings:
    get:
      tags:
      - Standings
      summary: Read a club's standings
      description: Finished matches count, on the day they were played.
      operationId: getStandings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: game
        in: query
        description: Only this game, with a rating of its own.
        required: false
        schema:
          type: string
      - name: from
        in: query
        description: The first day, in the club's time zone; or the first moment.
        required: false
        schema:
          type: string
        example: 2026-01-01
      - name: to
        in: query
        description: The last day; or a moment, which is itself left out.
        required: false
        schema:
          type: string
        example: 2026-12-31
      - name: season
        in: query
        description: In place of `from` and `to`. A closed season gives the table that was stored.
        required: false
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: order
        in: query
        description: '`wins` unless given.'
        required: false
        schema:
          type: string
          enum:
          - wins
          - points
          - rating
          - average
      - name: min_played
        in: query
        description: Players with fewer matches stand behind all the others.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: Everyone who finished a match in the period.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/standings/export:
    get:
      tags:
      - Files
      summary: Download a club's standings
      operationId: exportStandings
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: game
        in: query
        description: Only this game, with a rating of its own.
        required: false
        schema:
          type: string
      - name: from
        in: query
        description: The first day, in the club's time zone; or the first moment.
        required: false
        schema:
          type: string
        example: 2026-01-01
      - name: to
        in: query
        description: The last day; or a moment, which is itself left out.
        required: false
        schema:
          type: string
        example: 2026-12-31
      - name: season
        in: query
        description: In place of `from` and `to`. A closed season gives the table that was stored.
        required: false
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: order
        in: query
        description: '`wins` unless given.'
        required: false
        schema:
          type: string
          enum:
          - wins
          - points
          - rating
          - average
      - name: min_played
        in: query
        description: Players with fewer matches stand behind all the others.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
      - name: locale
        in: query
        description: 'Sets the headings'' language and the CSV''s separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.'
        required: false
        schema:
          type: string
        example: de-CH
      responses:
        '200':
          description: A row for each player.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/tournament-standings:
    get:
      tags:
      - Tournaments
      summary: Read the season's table of tournaments
      description: |-
        It adds up the finished tournaments of a period, at most 400, and by points those of one game.
        Both players of a pair are credited.
      operationId: getSeasonTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: season
        in: query
        description: In place of `from` and `to`.
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: The first day.
        required: false
        schema:
          type: string
          format: date
          description: A day of the calendar.
          example: 2026-03-14
      - name: to
        in: query
        description: The last day.
        required: false
        schema:
          type: string
          format: date
          description: A day of the calendar.
          example: 2026-03-14
      - name: game
        in: query
        description: 'Default: the game with the most tournaments, or `by=places` all games.'
        required: false
        schema:
          type: string
      - name: by
        in: query
        required: false
        schema:
          type: string
          description: |-
            What a part is worth: its `points`, its `match_points`, or by `places` one for taking part and
            one for each entrant ranked lower, which suits evenings of different games or lengths.
          enum:
          - points
          - places
          - match_points
      - name: best
        in: query
        description: How many of each player's evenings count; all unless given.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: order
        in: query
        required: false
        schema:
          type: string
          description: 'By the `total`, or by its `average`: for each session played, or by places for each part.'
          enum:
          - total
          - average
      - name: min_played
        in: query
        description: Players with fewer sessions, or `by=places` evenings, stand behind all the others.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: Everyone who took part.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonTable'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/tournament-standings/export:
    get:
      tags:
      - Files
      summary: Download the season's table of tournaments
      operationId: exportSeasonTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: season
        in: query
        description: In place of `from` and `to`.
        required: false
        schema:
          type: string
          format: uuid
      - name: from
        in: query
        description: The first day.
        required: false
        schema:
          type: string
          format: date
          description: A day of the calendar.
          example: 2026-03-14
      - name: to
        in: query
        description: The last day.
        required: false
        schema:
          type: string
          format: date
          description: A day of the calendar.
          example: 2026-03-14
      - name: game
        in: query
        description: 'Default: the game with the most tournaments, or `by=places` all games.'
        required: false
        schema:
          type: string
      - name: by
        in: query
        required: false
        schema:
          type: string
          description: |-
            What a part is worth: its `points`, its `match_points`, or by `places` one for taking part and
            one for each entrant ranked lower, which suits evenings of different games or lengths.
          enum:
          - points
          - places
          - match_points
      - name: best
        in: query
        description: How many of each player's evenings count; all unless given.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: order
        in: query
        required: false
        schema:
          type: string
          description: 'By the `total`, or by its `average`: for each session played, or by places for each part.'
          enum:
          - total
          - average
      - name: min_played
        in: query
        description: Players with fewer sessions, or `by=places` evenings, stand behind all the others.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
      - name: locale
        in: query
        description: 'Sets the headings'' language and the CSV''s separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.'
        required: false
        schema:
          type: string
        example: de-CH
      responses:
        '200':
          description: A row for each player.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/tournaments:
    get:
      tags:
      - Tournaments
      summary: List a club's tournaments
      operationId: listTournaments
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: limit
        in: query
        description: 50 unless given, and at most 500.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The latest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Tournaments
      summary: Create a tournament
      operationId: createTournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
        required: true
      responses:
        '201':
          description: The new tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/watch-links:
    get:
      tags:
      - Sharing
      summary: List the links to a club's standings
      operationId: listClubLinks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      responses:
        '200':
          description: Those that have not been revoked.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchLinkList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Sharing
      summary: Make a link to a club's standings
      description: |-
        Anyone who has it sees the standings and the season's table, and nothing more. It ends when it is revoked, or
        when one of the club's owners or secretaries loses that role.
      operationId: createClubLink
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '201':
          description: The new link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchLink'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_watch_links`: there are 20.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/clubs/{id}/watch-links/{link}:
    delete:
      tags:
      - Sharing
      summary: Revoke a link to a club's standings
      operationId: revokeClubLink
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: link
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/WatchLinkId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The link shows nothing any more.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/disputes:
    get:
      tags:
      - Disputes
      summary: List the disputes that you may rule on
      description: The open ones, in your own matches and in those of your clubs. The oldest match comes first.
      operationId: listOpenDisputes
      parameters:
      - name: limit
        in: query
        description: 50 unless given; at most 500.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of open disputes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenDisputePage'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/draws:
    get:
      tags:
      - Sync
      summary: See how far your clubs' tournaments are drawn
      operationId: listDraws
      responses:
        '200':
          description: The last session of each.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LatestDraws'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/games:
    get:
      tags:
      - Games
      summary: List the games
      operationId: listGames
      parameters:
      - name: brief
        in: query
        description: |-
          Enough to choose a game by: `card_values`, `fields`, `melds`, `options`, `presets` and
          `rules` are left empty.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: Every game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/games/{game}:
    get:
      tags:
      - Games
      summary: Describe a game
      description: |-
        Options with defaults and ranges, presets, card values, the meld table and the rules: enough
        for an app to draw its forms.
      operationId: getGame
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
        example: klaberjass
      - name: options
        in: query
        description: A table's options, as a JSON object. Totals, melds and rule texts then follow them.
        required: false
        schema:
          type: string
        example: '{"target":1000}'
      - name: seats
        in: query
        description: The number of players, where a game has several.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameDescription'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/invitations/preview:
    post:
      tags:
      - Clubs
      summary: See what an invitation is to
      description: It joins nothing. A wrong code counts as a guess.
      operationId: previewInvitation
      parameters:
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationCode'
        required: true
      responses:
        '200':
          description: The club's name, and the role.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPreview'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: The code is wrong, spent or too old.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/join:
    post:
      tags:
      - Sharing
      summary: Join a match
      description: |-
        From now on it is among your matches, and you can score in it. Who joins a match of a closed
        evening or season only looks.
      operationId: joinMatch
      parameters:
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
        required: true
      responses:
        '200':
          description: The match that you are now in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`join_code_unknown`: mistyped, expired or revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_full`: 50 accounts are in it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/live:
    post:
      tags:
      - Sharing
      summary: Follow a club or a tournament by its link
      description: Needs no account, and changes nothing. A screen asks again every few seconds.
      operationId: openLiveLink
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LiveRequest'
        required: true
      responses:
        '200':
          description: What the link shows now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveView'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such link, or it has been revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/matches:
    get:
      tags:
      - Matches
      summary: List matches
      description: Newest first, by when they were played. Pages neither skip nor repeat while others write.
      operationId: listMatches
      parameters:
      - name: club
        in: query
        description: This club's matches, in place of your own.
        required: false
        schema:
          $ref: '#/components/schemas/ClubId'
      - name: player
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/PlayerId'
      - name: game
        in: query
        required: false
        schema:
          type: string
      - name: status
        in: query
        required: false
        schema:
          type: string
          enum:
          - playing
          - finished
          - abandoned
      - name: from
        in: query
        description: The first day, in the club's time zone or else in UTC; or the first moment.
        required: false
        schema:
          type: string
        example: 2026-01-01
      - name: to
        in: query
        description: The last day; or a moment, which is itself left out.
        required: false
        schema:
          type: string
        example: 2026-12-31
      - name: season
        in: query
        description: A season of the club, in place of `from` and `to`.
        required: false
        schema:
          $ref: '#/components/schemas/SeasonId'
      - name: limit
        in: query
        description: 50 unless given; at most 500.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of matches.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such club, or you do not belong to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Matches
      summary: Create a match
      operationId: createMatch
      parameters:
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
        required: true
      responses:
        '200':
          description: The same request came before, or another phone has opened the same sequel; the match as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '201':
          description: The new match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such club, or you do not belong to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_conflict`: another match has this `id`. `match_not_over` or `already_followed`: the match that it `follows` is attached.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}:
    get:
      tags:
      - Matches
      summary: Read a match
      operationId: getMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The match.
          headers:
            ETag:
              schema:
                type: string
              description: The version, in quotes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '304':
          description: The match is still at the version in `If-None-Match`.
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Corrections
      summary: Delete a match outside a club
      description: For good, and for everyone who shares it.
      operationId: deleteMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The match is gone.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You do not own it, or a round of it is disputed or ruled and you may not rule on it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_of_club`: void it instead.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Corrections
      summary: Correct a match's day or players
      description: |-
        The rounds stay with their seats, and the ledger keeps what was changed, by whom and why. It is
        for the match's owner; in a club, the day and a match that counts are for those who hold an
        office. `If-Match` is optional.
      operationId: updateMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchChange'
        required: true
      responses:
        '200':
          description: The match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: It is not yours to correct, or a round of it is disputed or ruled and you may not rule on it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: see `Change-Closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/abandon:
    post:
      tags:
      - Matches
      summary: Abandon or void a match
      description: |-
        Its rounds stay, and nobody wins. A finished match is voided: its totals go back to 0, and its
        result stays only in its ledger. A queue's item may arrive late, so without `if_match` it gets
        `match_finished` where the rounds have decided the match.
      operationId: abandonMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: If-Match
        in: header
        description: Keeps a late request from voiding a result that you have not seen.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: The match is abandoned.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not score this match, or its result is its owner's or its club's to void.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_is_a_walkover`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/access:
    get:
      tags:
      - Sharing
      summary: See who has access
      operationId: getMatchAccess
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: The accounts, the code and the links.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchAccess'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/bids:
    post:
      tags:
      - Steps
      summary: Record a bid
      description: Checked at once. With its `number` and `step`, a step is safe to send again.
      operationId: recordBid
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BidStep'
        required: true
      responses:
        '200':
          description: This step was recorded before, and counts once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '201':
          description: The step is recorded.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: As for a round, with the current `match`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/confirm:
    post:
      tags:
      - Corrections
      summary: Confirm a result
      description: |-
        In a club that `confirms_results`, it counts from now on, and its players can only dispute it.
        To turn a result down, abandon the match.
      operationId: confirmResult
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: If-Match
        in: header
        description: 'The `ETag` of the match as you last saw it: its `version`, in quotes.'
        required: true
        schema:
          type: string
        example: '"4"'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: The match, whose result counts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are no referee, secretary or owner of its club.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_result`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '428':
          description: '`If-Match` is missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/current/steps/{step}:
    delete:
      tags:
      - Steps
      summary: Take back steps
      description: Takes back this step of the round in progress, and those after it.
      operationId: undoSteps
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: step
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: If-Match
        in: header
        description: Keeps a late request from taking back newer steps.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The steps are taken back.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_finished` or `match_abandoned`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/disputes:
    get:
      tags:
      - Disputes
      summary: List a match's disputes
      operationId: listDisputes
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: Open and settled ones, oldest first.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/disputes/{dispute}:
    get:
      tags:
      - Disputes
      summary: Read a dispute
      operationId: getDispute
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: The dispute.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/disputes/{dispute}/evidence:
    put:
      tags:
      - Disputes
      summary: Replace your evidence
      description: It takes the place of all that you have given in this dispute.
      operationId: replaceEvidence
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Evidence'
        required: true
      responses:
        '200':
          description: The dispute, with its new report.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`dispute_ruled`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Disputes
      summary: Add evidence
      description: |-
        It is laid over your own earlier evidence, and over nobody else's. Where the `accounts` differ,
        each has its own `report`, and the dispute's has only what holds under all of them.
      operationId: addEvidence
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Evidence'
        required: true
      responses:
        '200':
          description: This was the last evidence that you added.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '201':
          description: The dispute, with its new report.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`dispute_ruled`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Disputes
      summary: Withdraw your evidence
      description: The dispute stays open, and the ledger keeps what you had said.
      operationId: withdrawEvidence
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The dispute, without your evidence.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`dispute_ruled`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/disputes/{dispute}/review:
    post:
      tags:
      - Disputes
      summary: Review a ruling
      description: |-
        A referee or owner of the club who does not sit at the table sets aside the ruling of the match's
        owner or appointed referee. Its penalty, correction or forfeit is undone, and the dispute is open
        again, for the club to rule on. A struck round stays struck.
      operationId: reviewRuling
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Review'
        required: true
      responses:
        '200':
          description: The dispute is open again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not review this ruling.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`dispute_open`, or `ruled_since` where a later dispute on the round has a ruling; with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/disputes/{dispute}/ruling:
    post:
      tags:
      - Disputes
      summary: Rule on a dispute
      description: |-
        For the appointed referee, or the match's owner until a referee has ruled, and for the referees and
        owners of its club who do not sit at the table. The ruling's `judge` says who it was.
      operationId: ruleOnDispute
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: dispute
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: If-Match
        in: header
        description: Makes sure that you have seen all the evidence.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRuling'
        required: true
      responses:
        '200':
          description: This ruling was made before, and counts once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '201':
          description: The dispute is settled, and the match decided again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not rule in this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`dispute_ruled`, or `round_struck` for a `correct` or `forfeit` on a struck round; with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/events:
    get:
      tags:
      - Matches
      summary: Read a match's ledger, or follow it live
      description: |-
        Oldest first. Events are never changed: a correction is a new one, with the old value.

        With `Accept: text/event-stream` it is the live feed. That opens with an event named `match`,
        the whole match, unless it resumes. Each entry then comes once and in order, as an unnamed event
        whose id is its `seq`; the newest also has the `match` without its rounds. `match` comes again,
        with no id, when names or members change. The feed ends when access is withdrawn.
      operationId: listEvents
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: limit
        in: query
        description: 50 unless given; at most 500.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: cursor
        in: query
        description: The `next_cursor` of the page before.
        required: false
        schema:
          type: string
      - name: ticket
        in: query
        description: 'In place of `Authorization`: from `getFeedTicket` or `openWatchLink`.'
        required: false
        schema:
          type: string
      - name: last_event_id
        in: query
        description: For a new `EventSource`, which cannot set `Last-Event-ID`. The header comes first.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Last-Event-ID
        in: header
        description: The live feed resumes after this `seq`.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of events, or the live feed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LedgerPage'
            text/event-stream:
              schema:
                type: string
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/export:
    get:
      tags:
      - Files
      summary: Export one match
      description: A row for each round, as in a club's export.
      operationId: exportMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: format
        in: query
        description: '`csv` unless given.'
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
      - name: locale
        in: query
        description: As for a club's export.
        required: false
        schema:
          type: string
        example: de-CH
      responses:
        '200':
          description: The file, as an attachment.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/feed-ticket:
    get:
      tags:
      - Sharing
      summary: Get a ticket for the live feed
      description: For a browser's `EventSource`. The feed will speak the language of this request.
      operationId: getFeedTicket
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: A ticket.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedTicket'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/join-code:
    post:
      tags:
      - Sharing
      summary: Get a join code
      description: |-
        Whoever has the code can score in the match. While it is valid, asking again gives the same code
        and never shortens its life.
      operationId: issueJoinCode
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/JoinCodeRequest'
              - type: 'null'
      responses:
        '200':
          description: The match's code.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JoinCode'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not let others into this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Sharing
      summary: Revoke the join code
      description: Those who have joined stay.
      operationId: revokeJoinCode
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The match has no code.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not let others into this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/melds:
    post:
      tags:
      - Steps
      summary: Record a meld
      description: Checked at once, against the other melds and the cards played.
      operationId: recordMeld
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MeldStep'
        required: true
      responses:
        '200':
          description: This step was recorded before, and counts once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '201':
          description: The step is recorded.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: As for a round, with the current `match`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/members/{account}:
    delete:
      tags:
      - Sharing
      summary: Put an account out, or leave
      description: |-
        What the account wrote stays, and its live feeds end. Putting another out also revokes the join
        code, which would let them straight back in.
      operationId: removeMatchMember
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: account
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/AccountId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The account is not in the match.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not put this account out.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`owner_stays`: a match keeps its owner.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/owner:
    put:
      tags:
      - Sharing
      summary: Hand a match over
      description: Its owner makes another member the owner, and stays as a player. It is safe to send again.
      operationId: handOverMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Handover'
        required: true
      responses:
        '200':
          description: The match, which this account owns.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are not the owner.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_disputed`, or `match_of_club`: it was imported or drawn in a tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/people:
    get:
      tags:
      - Corrections
      summary: Name the people of a match
      description: The accounts that are in it, or that its ledger gives as `by`.
      operationId: listMatchPeople
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: Each account with its name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/plays:
    post:
      tags:
      - Steps
      summary: Record a card
      description: |-
        A card that proves an earlier renege is stored, and the reply has the `findings`. Such a round
        closes only as a `forfeit`, unless the steps are taken back.
      operationId: recordPlay
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayStep'
        required: true
      responses:
        '200':
          description: This step was recorded before, and counts once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '201':
          description: The step is recorded.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StepReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: As for a round, with the current `match`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/proposed-referee/{account}:
    delete:
      tags:
      - Disputes
      summary: Withdraw a proposed referee
      description: Whoever may appoint one may. The referee who sits stays.
      operationId: withdrawProposedReferee
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: account
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/AccountId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The match, without this `proposed_referee`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not appoint a referee for this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/referee:
    put:
      tags:
      - Disputes
      summary: Appoint a referee
      description: |-
        The referee sees the match, scores in it and rules on its disputes, and takes the place of any
        appointed before. They must be in the match or its club already. While a dispute is open, nobody
        at the table replaces or dismisses a referee.

        Once a referee has ruled, any scorer who was there may call that referee back. Another one is
        only `proposed_referee` until a second of those scorers sends the same request.
      operationId: appointReferee
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Appointment'
        required: true
      responses:
        '200':
          description: The match, with its `referee` or `proposed_referee`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not appoint a referee for this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Disputes
      summary: Dismiss the referee
      description: |-
        Rulings stand. A referee who belonged to the match before stays in it, and so does one who
        has ruled, to read. Any other leaves. The ledger has a `referee_changed`.
      operationId: dismissReferee
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The match, without a `referee`.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not appoint a referee for this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/resume:
    post:
      tags:
      - Matches
      summary: Resume an abandoned match
      description: It goes on where it stopped. Voided rounds or totals count again.
      operationId: resumeMatch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: The match goes on.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not abandon this match either.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_finished`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/rights:
    get:
      tags:
      - Matches
      summary: Read your rights in a match
      description: They are not part of the match, which is the same for everyone who may watch it.
      operationId: getMatchRights
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: What you may do besides watching.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchRights'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/rounds:
    post:
      tags:
      - Matches
      summary: Record a round
      description: |-
        With its `number`, a round is safe to send again, from any phone at the table. After steps it
        needs only what is still missing.
      operationId: recordRound
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Round'
            example:
              card_points:
              - 92
              - null
              declarer: 0
              last_trick: 0
              number: 1
              trump: H
        required: true
      responses:
        '200':
          description: This round was recorded before, and counts once.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReply'
        '201':
          description: The round is recorded.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`round_conflict`, `round_gap`, `match_finished` or `match_abandoned`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/rounds/{number}:
    put:
      tags:
      - Corrections
      summary: Correct a round
      description: |-
        Replaces the round whole, its steps too; a struck round counts again. Totals, carried points,
        next dealer and winner are decided again, so the match may end earlier or open again. Later
        rounds keep their dealers. The ledger keeps the old value, who changed it, when and why.
      operationId: correctRound
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: If-Match
        in: header
        description: 'The `ETag` of the match as you last saw it: its `version`, in quotes.'
        required: true
        schema:
          type: string
        example: '"4"'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundCorrection'
            example:
              card_points:
              - 82
              - 70
              declarer: 0
              last_trick: 0
              reason: Recounted
              trump: H
        required: true
      responses:
        '200':
          description: The round as it now stands.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not score this match, it is closed, or the round is disputed or ruled and you may not rule on it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_totals_only`, or `round_locked` where it would change what a later round is worth that you may not change.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '428':
          description: '`If-Match` is missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Corrections
      summary: Strike a round
      description: 'It stays, with `struck: true`, and no longer counts. Numbers never shift.'
      operationId: strikeRound
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: If-Match
        in: header
        description: 'The `ETag` of the match as you last saw it: its `version`, in quotes.'
        required: true
        schema:
          type: string
        example: '"4"'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
              - $ref: '#/components/schemas/ChangeReason'
              - type: 'null'
      responses:
        '200':
          description: The struck round.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not score this match, it is closed, or the round is disputed or ruled and you may not rule on it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`round_locked`, as for a correction.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '428':
          description: '`If-Match` is missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/rounds/{number}/disputes:
    post:
      tags:
      - Disputes
      summary: Dispute a round
      description: |-
        The referee's report on the record and the evidence is attached. Evidence that contradicts the
        record is a finding, not a refusal. The score stands until someone rules.
      operationId: openDispute
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDispute'
        required: true
      responses:
        '200':
          description: This objection is open already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '201':
          description: The dispute is open.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/rounds/{number}/evidence-preview:
    post:
      tags:
      - Disputes
      summary: Try evidence out
      description: Stores nothing. The reply has the reports that giving this evidence would lead to.
      operationId: previewEvidence
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: number
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EvidenceTrial'
        required: true
      responses:
        '200':
          description: The dispute as it would stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dispute'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may watch this match, but not score it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`dispute_ruled`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/totals:
    put:
      tags:
      - Corrections
      summary: Enter or correct final totals
      description: |-
        For a match that is kept without its rounds, such as one from a paper sheet; with
        `replaces_rounds`, also for one that began on a phone. At a tournament's table,
        totals or a winner that no play gives get 422 `sheet_does_not_add_up`.
      operationId: enterTotals
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: If-Match
        in: header
        description: 'The `ETag` of the match as you last saw it: its `version`, in quotes.'
        required: true
        schema:
          type: string
        example: '"4"'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinalTotals'
        required: true
      responses:
        '200':
          description: The finished match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not score this match, it is closed, or its totals are the club's to change.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_has_rounds`, with the current `match`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          description: The match has changed; the current `match` is attached.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '428':
          description: '`If-Match` is missing.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/turn:
    get:
      tags:
      - Steps
      summary: See whose turn it is
      description: What may come next in the round in progress, or as the first step of the next round.
      operationId: getTurn
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      responses:
        '200':
          description: Whose turn it is, and what is allowed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turn'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`match_finished` or `match_abandoned`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/watch-links:
    post:
      tags:
      - Sharing
      summary: Create a watch link
      description: Anyone who has it can see the match and its ledger, live, until the link is revoked.
      operationId: createWatchLink
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '201':
          description: The new link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchLink'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not let others into this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_watch_links`: the match has 20.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/matches/{id}/watch-links/{link}:
    delete:
      tags:
      - Sharing
      summary: Revoke a watch link
      description: The live feeds that were opened with it end.
      operationId: revokeWatchLink
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/MatchId'
      - name: link
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/WatchLinkId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The link does not open this match.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You may not let others into this match.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/qr:
    post:
      tags:
      - Sharing
      summary: Draw a QR code
      description: A POST, because the link that it draws is a secret and must not stand in a URL.
      operationId: drawQrCode
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrRequest'
        required: true
      responses:
        '200':
          description: Black on white, with its margin.
          content:
            image/svg+xml:
              schema:
                type: string
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/referee:
    post:
      tags:
      - Games
      summary: Referee a round
      description: Evidence may have gaps. The verdict is `fault` only where every way of filling them is one.
      operationId: refereeRound
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RefereeRequest'
        required: true
      responses:
        '200':
          description: The report, whatever its verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/score:
    post:
      tags:
      - Games
      summary: Score a round
      description: Stores nothing. A round in which the referee would find a fault is refused with the `findings`.
      operationId: scoreRound
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
        required: true
      responses:
        '200':
          description: The score, with a line for every point.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoredRound'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sign-up:
    post:
      tags:
      - Tournaments
      summary: Sign up for a tournament
      description: Needs no account. Beyond the limit, the entry is on the waiting list, and moves up by itself.
      operationId: signUp
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSignUpEntry'
        required: true
      responses:
        '200':
          description: You are on the list.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpPage'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such link, or it has been ended.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`sign_up_closed`, or `sign_up_full` at 1,000 entries.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sign-up/look:
    post:
      tags:
      - Tournaments
      summary: Look at a sign-up link
      operationId: lookAtSignUp
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpLook'
        required: true
      responses:
        '200':
          description: The tournament, its free places and your entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpPage'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such link, or it has been ended.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sign-up/withdraw:
    post:
      tags:
      - Tournaments
      summary: Withdraw from a tournament
      description: An entry that has been accepted leaves the entrants too.
      operationId: withdrawSignUp
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpWithdrawal'
        required: true
      responses:
        '200':
          description: No such entry of yours is on the list any more.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUpPage'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such link, or it has been ended.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`sign_up_drawn`: only the organiser can take you out now.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/sync:
    post:
      tags:
      - Sync
      summary: Send a queue of writes
      description: |-
        The items are tried in order, each all or nothing. After one has failed, the later items for the
        same match are held back, since they would build on something that did not happen.
      operationId: sendQueue
      parameters:
      - name: Prefer
        in: header
        description: '`return=minimal` leaves `matches` empty.'
        required: false
        schema:
          type: string
        example: return=minimal
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      - name: Change-Closed
        in: header
        description: Confirms a change to a closed table, which is otherwise refused with 409 `table_closed`.
        required: false
        schema:
          type: boolean
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfflineQueue'
        required: true
      responses:
        '200':
          description: A result for each item. What succeeded is on disk.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueueReply'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_closed`: see `Change-Closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournament-presets:
    get:
      tags:
      - Tournaments
      summary: List the tournament presets
      operationId: listTournamentPresets
      responses:
        '200':
          description: Every preset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPresetList'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /v1/tournaments/{id}:
    get:
      tags:
      - Tournaments
      summary: Read a tournament
      operationId: getTournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Tournaments
      summary: Delete a tournament
      operationId: deleteTournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: It is gone. Tables that had begun stay as matches of the club.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Tournaments
      summary: Change a tournament
      description: Its game, options and format never change.
      operationId: updateTournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChange'
        required: true
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/board:
    get:
      tags:
      - Tournaments
      summary: Read the board
      description: |-
        Who sits where, which tables are still playing, and the ranking, all at one moment and without
        join codes. A projector asks every few seconds.
      operationId: getTournamentBoard
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: query
        description: The tournament's `current_session`, unless given.
        required: false
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: The board.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentBoard'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/close:
    post:
      tags:
      - Tournaments
      summary: Close an evening
      description: |-
        Its ranking is stored. Its players can then only dispute, and its entrants, draws, penalties and settings stay as they
        are. The ranking is `final` while no dispute is open.
      operationId: closeTournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The closed tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are a plain member.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`evening_not_finished`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/entrants:
    post:
      tags:
      - Tournaments
      summary: Add entrants
      description: |-
        At any time: a late arrival plays from the next draw on. Each gets the next start number. One
        who has entered already is left as they are, so the request is safe to send again.
      operationId: addEntrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntrants'
        required: true
      responses:
        '200':
          description: All of them had entered before.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '201':
          description: The tournament with its new entrants.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_entrants`: a tournament has at most 500.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/entrants/read:
    post:
      tags:
      - Files
      summary: Read entrants from a file
      description: |-
        The body is a sheet with a row for each player or pair. Nothing is stored: check the `entrants`,
        and send them to the tournament.
      operationId: readEntrants
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/octet-stream:
            schema:
              $ref: '#/components/schemas/File'
        required: true
      responses:
        '200':
          description: Whom the file names.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntrantList'
        '400':
          description: The body broke off.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The file took more than ten minutes to arrive.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large` or `file_too_large`: `detail` names the limit.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/entrants/{entrant}:
    delete:
      tags:
      - Tournaments
      summary: Remove an entrant
      operationId: removeEntrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        description: The start number.
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The entry is gone.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`entrant_took_part`: they are in a session, or have a penalty.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Tournaments
      summary: Change an entrant
      description: |-
        Someone who is no longer `present` keeps their results and their place in the ranking, and sessions
        that are drawn already stay as they are.
      operationId: updateEntrant
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        description: The start number.
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantChange'
        required: true
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/entrants/{entrant}/substitute:
    put:
      tags:
      - Tournaments
      summary: Let someone else play for an entrant
      description: The entrant keeps the points. The club's history and ratings name who really played.
      operationId: setSubstitute
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entrant
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Substitution'
        required: true
      responses:
        '200':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`player_plays_already`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/penalties:
    post:
      tags:
      - Tournaments
      summary: Give a penalty
      description: It is taken off the entrant's points, and changes no table's result.
      operationId: givePenalty
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentPenalty'
        required: true
      responses:
        '201':
          description: The penalty.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPenalty'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_penalties`: a tournament has at most 1,000.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/penalties/{penalty}:
    delete:
      tags:
      - Tournaments
      summary: Withdraw a penalty
      operationId: withdrawPenalty
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: penalty
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/PenaltyId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The penalty is gone.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/ranking:
    get:
      tags:
      - Tournaments
      summary: Read the ranking
      description: It follows the tables' matches, so a correction shows at once and changes no draw.
      operationId: getRanking
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: Every entrant.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentRanking'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/ranking/export:
    get:
      tags:
      - Tournaments
      summary: Download the ranking
      operationId: exportRanking
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
      - name: locale
        in: query
        description: 'Sets the headings'' language and the CSV''s separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.'
        required: false
        schema:
          type: string
        example: de-CH
      responses:
        '200':
          description: A row for each entrant.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/reopen:
    post:
      tags:
      - Tournaments
      summary: Reopen an evening
      operationId: reopenTournament
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The tournament, no longer closed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are a plain member.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sessions:
    post:
      tags:
      - Tournaments
      summary: Draw the next session
      description: |-
        Each table becomes a match of the club, with a join code. With its `number`, the request cannot
        draw two sessions by being sent twice.
      operationId: drawSession
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionDraw'
        required: true
      responses:
        '201':
          description: The session.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`session_not_next`, `all_sessions_drawn`, `too_few_entrants`; by standing or in a knock-out `tables_playing`; in a later stage `stage_not_ready` or `level_at_the_cut`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sessions/{session}:
    get:
      tags:
      - Tournaments
      summary: Read a session
      operationId: getSession
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      responses:
        '200':
          description: Who sits where, and how each table stands.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    put:
      tags:
      - Tournaments
      summary: Draw the last session again, or move its players
      description: |-
        A table that stays the same keeps its match and join code; any other gets new ones. A table that
        has begun must stay the same.
      operationId: redrawSession
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionDraw'
        required: true
      responses:
        '200':
          description: The session.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`session_not_last`, `table_has_begun`, `too_few_entrants`, or by standing `tables_playing`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Tournaments
      summary: Take back the last session
      operationId: deleteSession
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The session and its matches are gone.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`session_not_last` or `table_has_begun`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Tournaments
      summary: Move a session to another day, or call the room to it
      operationId: updateSession
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SessionChange'
        required: true
      responses:
        '200':
          description: The session.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`session_not_due`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sessions/{session}/tables/{table}:
    patch:
      tags:
      - Tournaments
      summary: Put one table off, or say who goes through
      operationId: updateTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: table
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentTableChange'
        required: true
      responses:
        '200':
          description: The session.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_has_result` or `meeting_not_level`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sessions/{session}/tables/{table}/games:
    post:
      tags:
      - Tournaments
      summary: Add a deciding game to a table
      description: 'For a meeting that is `undecided`: nobody has won enough games, or it is level in a knock-out.'
      operationId: addDecidingGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: table
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '201':
          description: The session, with the new game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_game_due` or `too_many_games`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sessions/{session}/tables/{table}/walkover:
    put:
      tags:
      - Tournaments
      summary: Give a table as a walkover
      description: |-
        The absent lose and get what a missed session is worth. Their opponents win, with the points for
        sitting out, and a drawn partner sits out. The match is abandoned, so no rating changes.
      operationId: giveWalkover
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: table
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Walkover'
        required: true
      responses:
        '200':
          description: The session.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`table_has_result`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Tournaments
      summary: Take a walkover back
      operationId: takeWalkoverBack
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: session
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: table
        in: path
        required: true
        schema:
          type: integer
          format: int32
          minimum: 0
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '200':
          description: The session, with that table playing again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSession'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sign-up:
    get:
      tags:
      - Tournaments
      summary: See who has signed up
      operationId: getSignUp
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: The link, if there is one, and the entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    put:
      tags:
      - Tournaments
      summary: Open a sign-up link, or change its limit and closing date
      operationId: offerSignUp
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpTerms'
        required: true
      responses:
        '200':
          description: The link and the entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`evening_closed`, or `sign_up_later_stage`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    delete:
      tags:
      - Tournaments
      summary: End a sign-up link
      description: The entries stay. The next link is another one.
      operationId: endSignUp
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The link shows nothing any more.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sign-up/accept:
    post:
      tags:
      - Tournaments
      summary: Accept entries
      description: They become entrants, also from the waiting list. A name that the club knows is that player.
      operationId: acceptSignUps
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpAcceptance'
        required: true
      responses:
        '200':
          description: The entries as they now stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: The tournament takes no more entrants.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/sign-up/entries/{entry}:
    delete:
      tags:
      - Tournaments
      summary: Take an entry off the list
      description: An entrant that has come of it stays.
      operationId: removeSignUpEntry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entry
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/EntryId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: It is off the list.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    patch:
      tags:
      - Tournaments
      summary: Note who has paid
      operationId: updateSignUpEntry
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: entry
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/EntryId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUpEntryChange'
        required: true
      responses:
        '200':
          description: The entries as they now stand.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/stages:
    get:
      tags:
      - Tournaments
      summary: Read the stages of a tournament's event
      description: All tournaments that hand entrants on to each other, and one ranking over them.
      operationId: getStages
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: The event.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentStages'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/stages/export:
    get:
      tags:
      - Tournaments
      summary: Download the ranking over all stages
      operationId: exportStages
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
      - name: locale
        in: query
        description: 'Sets the headings'' language and the CSV''s separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.'
        required: false
        schema:
          type: string
        example: de-CH
      responses:
        '200':
          description: A row for each entrant.
          content:
            text/csv:
              schema:
                $ref: '#/components/schemas/File'
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                $ref: '#/components/schemas/File'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/watch-links:
    get:
      tags:
      - Sharing
      summary: List the links to a tournament
      operationId: listTournamentLinks
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      responses:
        '200':
          description: Those that have not been revoked.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchLinkList'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
    post:
      tags:
      - Sharing
      summary: Make a link to a tournament
      description: |-
        Anyone who has it sees the board and the ranking, and nothing more. It ends when it is revoked, or
        when one of the club's owners or secretaries loses that role.
      operationId: createTournamentLink
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '201':
          description: The new link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchLink'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`too_many_watch_links`: there are 20.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/tournaments/{id}/watch-links/{link}:
    delete:
      tags:
      - Sharing
      summary: Revoke a link to a tournament
      operationId: revokeTournamentLink
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/TournamentId'
      - name: link
        in: path
        required: true
        schema:
          $ref: '#/components/schemas/WatchLinkId'
      - name: Idempotency-Key
        in: header
        description: For 30 days, the same key and body get the first success again.
        required: false
        schema:
          type: string
          maxLength: 255
          minLength: 1
      responses:
        '204':
          description: The link shows nothing any more.
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: The access token is missing, expired or withdrawn.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: You are neither owner nor secretary.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such thing, or it is someone else's.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - accessToken: []
  /v1/watch:
    post:
      tags:
      - Sharing
      summary: Open a watch link
      description: Needs no account, and changes nothing.
      operationId: openWatchLink
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WatchRequest'
        required: true
      responses:
        '200':
          description: The match, and a ticket for its live feed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchedMatch'
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: There is no such link, or it has been revoked.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: The body took too long to arrive; send it again.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: The body is too large.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: A field is wrong, missing or unknown; `errors` points to it.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`, or `storage_full` for an account beyond its allowance. `Retry-After` says how long to wait.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: The server cannot do this now; send it again after `Retry-After`.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    AbsencePoints:
      description: 'A number, or `lowest`: the worst score of those who played.'
    AbsenceScore:
      type: string
      enum:
      - lowest
    Account:
      type: object
      required:
      - id
      - created_at
      - has_recovery_code
      properties:
        created_at:
          $ref: '#/components/schemas/Timestamp'
        has_recovery_code:
          type: boolean
        id:
          $ref: '#/components/schemas/AccountId'
        username:
          type:
          - string
          - 'null'
          description: '`null` for a guest.'
    AccountDeletion:
      type: object
      properties:
        password:
          type:
          - string
          - 'null'
          description: A guest has none.
        played_as:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: |-
            Other names under which this person sat in matches outside a club. Where two of them sat in
            one match, only the first is erased.
          maxItems: 20
      additionalProperties: false
    AccountExport:
      type: object
      required:
      - exported_at
      - account
      - devices
      - clubs
      - players
      - penalties
      - matches
      properties:
        account:
          $ref: '#/components/schemas/Account'
        clubs:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMembership'
        devices:
          type: array
          items:
            $ref: '#/components/schemas/Device'
        exported_at:
          $ref: '#/components/schemas/Timestamp'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ExportedMatch'
          description: Newest first.
        penalties:
          type: array
          items:
            $ref: '#/components/schemas/TournamentPenalty'
          description: Those that the account has given in tournaments.
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlayer'
          description: The players whom the account has claimed.
    AccountId:
      type: string
      format: uuid
    Answer:
      type: object
      description: What the table may say to a question.
      required:
      - text
      - evidence
      properties:
        evidence:
          $ref: '#/components/schemas/Round'
          description: Put these fields in place of the round's and ask again, or add them to the dispute.
        text:
          $ref: '#/components/schemas/Sentence'
    Appointment:
      type: object
      description: 'Who is to referee: exactly one of the three fields, for someone in the match or its club.'
      properties:
        account:
          oneOf:
          - $ref: '#/components/schemas/AccountId'
          - type: 'null'
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: The account that has claimed this seat's player.
          minimum: 0
        username:
          type:
          - string
          - 'null'
      additionalProperties: false
      examples:
      - username: chloe
    Attendance:
      type: string
      description: '`free`: there was nothing to play, or the meeting has been annulled.'
      enum:
      - played
      - playing
      - sat_out
      - absent
      - free
    AuctionCall:
      type: string
      description: What a player says in the auction.
      enum:
      - pass
      - take
      - name
      - tricks
      - shove
      - schmeiss
      - accept
      - refuse
      - points
      - double
      - redouble
      x-enum-varnames:
      - PASS
      - TAKE
      - NAME
      - TRICKS
      - SHOVE
      - SCHMEISS
      - ACCEPT
      - REFUSE
      - POINTS
      - DOUBLE
      - REDOUBLE
    Bid:
      type: object
      description: One call of the auction.
      required:
      - seat
      - call
      properties:
        call:
          $ref: '#/components/schemas/AuctionCall'
        points:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `points`: how many.'
        row:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Coiffeur, with `name`: the row, from 1. Default: the row of that contract.'
          minimum: 0
        seat:
          type: integer
          format: int32
          description: Who calls.
          minimum: 0
        tricks:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `tricks`: how many.'
          minimum: 0
        trump:
          oneOf:
          - $ref: '#/components/schemas/Trump'
            description: 'With `name`, and with `points` that are no prediction: the contract.'
          - type: 'null'
      additionalProperties: false
      example:
        call: name
        seat: 1
        trump: D
    BidStep:
      type: object
      description: One call of the auction.
      required:
      - seat
      - call
      properties:
        call:
          $ref: '#/components/schemas/AuctionCall'
        dealer:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Default: whose turn it is. The first step settles it.'
          minimum: 0
        number:
          type:
          - integer
          - 'null'
          format: int32
          description: The round this phone believes it is writing.
          minimum: 0
        points:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `points`: how many.'
        row:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Coiffeur, with `name`: the row, from 1. Default: the row of that contract.'
          minimum: 0
        seat:
          type: integer
          format: int32
          description: Who calls.
          minimum: 0
        step:
          type:
          - integer
          - 'null'
          format: int32
          description: The step this phone believes it is writing, counted from 1 in each round.
          minimum: 0
        tricks:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `tricks`: how many.'
          minimum: 0
        trump:
          oneOf:
          - $ref: '#/components/schemas/Trump'
            description: 'With `name`, and with `points` that are no prediction: the contract.'
          - type: 'null'
        upcard:
          oneOf:
          - $ref: '#/components/schemas/Card'
            description: The card turned up. Once in a round is enough.
          - type: 'null'
      additionalProperties: false
      example:
        call: take
        number: 1
        seat: 1
        step: 1
        upcard: H9
    BoardCell:
      type: object
      description: What a side wrote in a row.
      required:
      - round
      - points
      properties:
        points:
          type: integer
          format: int32
        round:
          type: integer
          format: int32
          description: The number of the round.
          minimum: 0
    BoardRow:
      allOf:
      - type: object
        required:
        - row
        - cells
        properties:
          cells:
            type: array
            items:
              oneOf:
              - $ref: '#/components/schemas/BoardCell'
              - type: 'null'
            description: By side; `null` while the row is open for that side.
          row:
            type: integer
            format: int32
            description: Counts from 1.
            minimum: 0
      - type: object
        properties:
          cells:
            description: By side; `null` while the row is open for that side.
      description: A row of the board. Its contract and factor are in the match's option `rows`.
    CallDescription:
      type: object
      description: A call of the auction.
      required:
      - id
      - name
      properties:
        id:
          $ref: '#/components/schemas/AuctionCall'
        name:
          $ref: '#/components/schemas/Sentence'
    Card:
      type: string
      description: Suit `C S H D`, then rank `6 7 8 9 10 J Q K A`. Requests may also use any letter case, `T` for ten, suit signs (`♥J`) and words in English, German, Norwegian, Dutch or French (`Herz Bube`, `Schellen 6`, `valet de cœur`).
      examples:
      - HJ
    CardOrder:
      type: object
      description: The ranks from high to low, and their worth.
      required:
      - id
      - name
      - cards
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/CardValue'
        id:
          type: string
          description: '`trump`, `plain`, `obenabe`, `undenufe`, `no_trumps` or `all_trumps`.'
        name:
          $ref: '#/components/schemas/Sentence'
    CardValue:
      type: object
      required:
      - rank
      - points
      properties:
        points:
          type: integer
          format: int32
        rank:
          $ref: '#/components/schemas/Rank'
    ChangeReason:
      type: object
      properties:
        reason:
          type:
          - string
          - 'null'
          description: Kept in the ledger, beside the old value.
          example: Misdeal
      additionalProperties: false
    ChangedTable:
      allOf:
      - $ref: '#/components/schemas/NamedTable'
      - type: object
        required:
        - moves
        properties:
          moves:
            type: array
            items:
              $ref: '#/components/schemas/RankMove'
            description: The first 20 rows whose rank has changed. A season's are those of its standings by wins.
    Changes:
      type: object
      required:
      - matches
      - removed
      - cursor
      - restored
      - more
      properties:
        cursor:
          type: string
          description: Keep it for the next time. It does not expire.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: Each match that is new to you or has changed, whole and as it stands.
        more:
          type: boolean
          description: Whether to ask again at once.
        removed:
          type: array
          items:
            $ref: '#/components/schemas/MatchId'
          description: Matches that you have left or were put out of.
        restored:
          type: boolean
          description: |-
            The server has been restored from a backup since your cursor, so the list starts again.
            Your copies may hold what the server has lost, and a match that is not listed is lost whole.
    Choice:
      type: object
      description: A value as requests write it, and its name for people.
      required:
      - id
      - name
      properties:
        id:
          type: string
        name:
          $ref: '#/components/schemas/Sentence'
    ClosingId:
      type: string
      format: uuid
    Club:
      allOf:
      - type: object
        required:
        - id
        - name
        - time_zone
        - house_rules
        - confirms_results
        - created_at
        - role
        properties:
          confirms_results:
            type: boolean
            description: What a plain member enters by hand counts only once it is confirmed.
          created_at:
            $ref: '#/components/schemas/Timestamp'
          house_rules:
            type: object
            description: By game, the options that new matches take unless they give their own.
            additionalProperties:
              $ref: '#/components/schemas/Options'
            propertyNames:
              type: string
          id:
            $ref: '#/components/schemas/ClubId'
          name:
            type: string
          player:
            oneOf:
            - $ref: '#/components/schemas/PlayerId'
              description: The player that you have claimed.
            - type: 'null'
          role:
            $ref: '#/components/schemas/ClubRole'
            description: Yours.
          time_zone:
            type: string
            example: Europe/Zurich
      - type: object
        properties:
          house_rules:
            description: By game, the options that new matches take unless they give their own.
    ClubAct:
      type: object
      required:
      - kind
      - at
      - tables
      - players
      properties:
        at:
          $ref: '#/components/schemas/Timestamp'
        by:
          oneOf:
          - $ref: '#/components/schemas/Person'
            description: '`null` once the account is deleted, and in an import.'
          - type: 'null'
        kind:
          $ref: '#/components/schemas/ClubActKind'
        match:
          oneOf:
          - $ref: '#/components/schemas/MatchId'
            description: Of a correction.
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
          description: Who got a penalty, or who is left after a merge.
        points:
          type:
          - integer
          - 'null'
          format: int32
          description: Of a penalty.
        reason:
          type:
          - string
          - 'null'
          description: Of a penalty that stands.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/ChangedTable'
          description: The first 20 that it concerns.
    ClubActKind:
      type: string
      description: '`correction`, `import`, `take_back` and `merge` have changed a closed table.'
      enum:
      - closed
      - reopened
      - correction
      - import
      - take_back
      - merge
      - penalty
      - penalty_withdrawn
    ClubChange:
      allOf:
      - type: object
        properties:
          confirms_results:
            type:
            - boolean
            - 'null'
            description: |-
              From now on, final totals and backdated matches that a plain member enters count only once a
              secretary, referee or owner has confirmed them.
          house_rules:
            type:
            - object
            - 'null'
            description: Replaces the house rules of all games. Matches that have begun keep their own.
            additionalProperties:
              $ref: '#/components/schemas/Options'
            propertyNames:
              type: string
          name:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          time_zone:
            type:
            - string
            - 'null'
        additionalProperties: false
      - type: object
        properties:
          house_rules:
            description: Replaces the house rules of all games. Matches that have begun keep their own.
      description: What is left out stays as it is.
      examples:
      - house_rules:
          klaberjass:
            target: 1000
    ClubId:
      type: string
      format: uuid
    ClubImport:
      allOf:
      - $ref: '#/components/schemas/ImportOrigin'
      - type: object
        required:
        - number
        - created_at
        - matches
        - evenings
        - taken_back
        properties:
          created_at:
            $ref: '#/components/schemas/Timestamp'
          evenings:
            type: integer
            format: int32
            description: Tournaments, with or without tables.
          matches:
            type: integer
            format: int32
            description: How many it added.
          number:
            type: integer
            format: int32
          taken_back:
            type: boolean
    ClubImports:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubImport'
          description: The latest 200, newest first.
    ClubList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Club'
    ClubMember:
      type: object
      required:
      - account
      - role
      - joined_at
      - you
      properties:
        account:
          $ref: '#/components/schemas/AccountId'
        joined_at:
          $ref: '#/components/schemas/Timestamp'
        player:
          oneOf:
          - $ref: '#/components/schemas/PlayerName'
            description: The player that the member has claimed.
          - type: 'null'
        role:
          $ref: '#/components/schemas/ClubRole'
        username:
          type:
          - string
          - 'null'
          description: A guest has none.
        you:
          type: boolean
          description: This is your own account.
    ClubMemberList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
    ClubName:
      type: object
      required:
      - id
      - name
      - time_zone
      properties:
        id:
          $ref: '#/components/schemas/ClubId'
        name:
          type: string
        time_zone:
          type: string
          description: In which its days are counted.
          example: Europe/Zurich
    ClubPlayer:
      type: object
      required:
      - id
      - name
      - archived
      - claim_confirmed
      properties:
        account:
          oneOf:
          - $ref: '#/components/schemas/AccountId'
            description: The member who has claimed this player.
          - type: 'null'
        archived:
          type: boolean
          description: No longer offered for new matches; the record stays.
        claim_confirmed:
          type: boolean
          description: |-
            A secretary has confirmed the claim, so that member may rename the player, and erases the
            name by deleting their account.
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
    ClubPlayerList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubPlayer'
    ClubRole:
      type: string
      description: What a member may do in a club.
      enum:
      - member
      - referee
      - secretary
      - owner
    ContractDescription:
      type: object
      description: A value of a round's `trump`.
      required:
      - id
      - name
      - multiplier
      - bela
      - card_values
      properties:
        bela:
          type: boolean
          description: Whether it has a king and queen of trumps to announce.
        card_values:
          type: string
          description: The id of its `card_values`. With `trump`, the other suits go by `plain`.
        id:
          $ref: '#/components/schemas/Trump'
        multiplier:
          type: integer
          format: int32
        name:
          $ref: '#/components/schemas/Sentence'
    ContractRecord:
      type: object
      required:
      - trump
      - declared
      - made
      properties:
        declared:
          type: integer
          format: int32
          minimum: 0
        made:
          type: integer
          format: int32
          description: 'Where a declarer cannot fail: the side scored the most, or in Coiffeur had the better count.'
          minimum: 0
        trump:
          $ref: '#/components/schemas/Trump'
    Credentials:
      type: object
      required:
      - username
      - password
      properties:
        password:
          type: string
          example: a long pass phrase
          maxLength: 256
          minLength: 8
        username:
          $ref: '#/components/schemas/Name'
          description: Letter case does not matter.
      additionalProperties: false
    CurrentRound:
      type: object
      description: The round in progress.
      required:
      - number
      - dealer
      - steps
      - entered
      properties:
        dealer:
          type: integer
          format: int32
          minimum: 0
        entered:
          $ref: '#/components/schemas/Round'
          description: The steps as one round.
        number:
          type: integer
          format: int32
          minimum: 0
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        totals:
          type: array
          items:
            type: integer
            format: int32
          description: |-
            By side: the match's totals with what this round has already earned. That is the melds and
            Bela that stand so far, and the tricks in a game in which a side keeps them.
          example:
          - 304
          - 232
        turn:
          oneOf:
          - $ref: '#/components/schemas/Turn'
            description: Whose turn it is and what is allowed. Absent if a later release no longer accepts the steps.
          - type: 'null'
    Day:
      type: string
      format: date
      description: A day of the calendar.
      example: 2026-03-14
    Device:
      type: object
      required:
      - id
      - name
      - current
      - signed_in_at
      - last_seen_at
      properties:
        current:
          type: boolean
          description: Whether this is the device that asks.
        id:
          $ref: '#/components/schemas/SessionId'
        last_seen_at:
          $ref: '#/components/schemas/Timestamp'
          description: When it last got tokens.
        name:
          type: string
          description: The `User-Agent` with which it signed in.
        signed_in_at:
          $ref: '#/components/schemas/Timestamp'
    DeviceList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Device'
    Dispute:
      type: object
      description: A disputed round, and what became of it.
      required:
      - id
      - round
      - status
      - reason
      - report
      properties:
        accounts:
          type: array
          items:
            $ref: '#/components/schemas/Testimony'
          description: The evidence, by author.
        author:
          type:
          - string
          - 'null'
          description: The account that opened it.
        id:
          type: integer
          format: int32
          description: Counts from 1 within the match.
          example: 1
          minimum: 0
        reason:
          type: string
        report:
          $ref: '#/components/schemas/Report'
          description: |-
            The referee on the record and all the evidence, when the last of it came in. Where the
            accounts differ, it has only what holds under all of them.
        round:
          type: integer
          format: int32
          description: The number of the round.
          example: 3
          minimum: 0
        ruling:
          oneOf:
          - $ref: '#/components/schemas/Ruling'
          - type: 'null'
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          description: Rulings that a review has set aside, oldest first.
        status:
          $ref: '#/components/schemas/DisputeStatus'
        written:
          oneOf:
          - $ref: '#/components/schemas/ScoredRound'
            description: The round as it stood when the dispute was opened, or was first written while it was open.
          - type: 'null'
        written_totals:
          oneOf:
          - $ref: '#/components/schemas/FinalTotals'
            description: 'Of a dispute on a paper sheet: its result when the dispute was opened.'
          - type: 'null'
    DisputeList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Dispute'
    DisputeReply:
      allOf:
      - $ref: '#/components/schemas/Dispute'
      - type: object
        required:
        - match
        properties:
          match:
            $ref: '#/components/schemas/Match'
            description: Without its `rounds`.
    DisputeStatus:
      type: string
      enum:
      - open
      - ruled
    DrawMethod:
      type: string
      description: |-
        By `lot`; by `standing`, where people move to avoid a repeat; strictly by the `ranking`; by
        `rotation`, where one of each table stays and the other moves up; by `hand`; by a `league`'s
        schedule; or as the `knockout` has it.
      enum:
      - lot
      - standing
      - ranking
      - rotation
      - hand
      - league
      - knockout
    EntrantChange:
      allOf:
      - type: object
        properties:
          annulled:
            type:
            - boolean
            - 'null'
            description: 'At tables of two: their meetings count for nobody. It withdraws them too.'
          excused:
            type:
            - boolean
            - 'null'
            description: Whatever they miss, they miss with notice.
          excused_sessions:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: Or only these sessions.
          filler:
            type:
            - boolean
            - 'null'
            description: Whether they only fill a table up, and are not ranked.
          lot:
            type:
            - integer
            - 'null'
            format: int32
            description: Among those who stay level, the lower number goes first; 0 for none.
            minimum: 0
          pool:
            type:
            - integer
            - 'null'
            format: int32
            description: Until the first draw; 0 leaves it to the draw.
            minimum: 0
          present:
            type:
            - boolean
            - 'null'
            description: Whether the next draw includes them.
          second_life:
            type:
            - boolean
            - 'null'
            description: In a knock-out. It can be given until the round after the loss is drawn.
          status:
            oneOf:
            - $ref: '#/components/schemas/EntrantStatus'
              description: At tables of two, one who is no longer `active` loses every open meeting by walkover.
            - type: 'null'
          table:
            type:
            - integer
            - 'null'
            format: int32
            description: The table that they keep in later draws; 0 for none.
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          excused_sessions:
            description: Or only these sessions.
      description: What is left out stays as it is.
    EntrantList:
      type: object
      required:
      - entrants
      - problems
      - notes
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/ListedEntrant'
          description: In the sheet's order, and as `POST /v1/tournaments/{id}/entrants` takes them.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/ImportRemark'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/ImportRemark'
          description: Rows that could not be read.
    EntrantStatus:
      type: string
      description: |-
        One who has `withdrawn` is drawn no more, and keeps their rank. One who is `disqualified` also
        stands last, and gets nothing in a series.
      enum:
      - active
      - withdrawn
      - disqualified
    EntryId:
      type: string
      format: uuid
    EveningScore:
      type: object
      required:
      - tournament
      - score
      - counted
      properties:
        absent:
          type: boolean
          description: It is what absence is worth.
        counted:
          type: boolean
        score:
          $ref: '#/components/schemas/SeriesPoints'
          description: With its weight.
        tournament:
          type: integer
          description: A position in the table's `tournaments` or `parts`, from 0.
          minimum: 0
    Evidence:
      type: object
      description: A piece of one person's account of a disputed round.
      required:
      - evidence
      properties:
        evidence:
          $ref: '#/components/schemas/Round'
        reason:
          type:
          - string
          - 'null'
          description: Where it comes from, or what it is meant to show.
      additionalProperties: false
    EvidenceTrial:
      type: object
      description: An account of a round that is not given yet.
      required:
      - evidence
      properties:
        dispute:
          type:
          - integer
          - 'null'
          format: int32
          description: The round's open dispute in which it would replace yours. Without one, it would open a dispute.
          minimum: 0
        evidence:
          $ref: '#/components/schemas/Round'
      additionalProperties: false
    ExportedMatch:
      type: object
      required:
      - match
      - events
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/LedgerEntry'
        match:
          $ref: '#/components/schemas/Match'
    ExportedMembership:
      type: object
      required:
      - club
      - name
      - role
      - joined_at
      properties:
        club:
          $ref: '#/components/schemas/ClubId'
        joined_at:
          $ref: '#/components/schemas/Timestamp'
        name:
          type: string
        role:
          $ref: '#/components/schemas/ClubRole'
    ExportedPlayer:
      type: object
      required:
      - id
      - name
      properties:
        club:
          oneOf:
          - $ref: '#/components/schemas/ClubId'
          - type: 'null'
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
    FeedTicket:
      type: object
      required:
      - ticket
      - expires_in
      properties:
        expires_in:
          type: integer
          format: int64
          description: Seconds in which a feed can be opened with it. An open feed outlasts its ticket.
        ticket:
          type: string
          description: For `GET /v1/matches/{id}/events?ticket=`.
    FieldDescription:
      allOf:
      - type: object
        required:
        - name
        - kind
        - place
        - label
        - required
        properties:
          kind:
            $ref: '#/components/schemas/FieldKind'
          label:
            $ref: '#/components/schemas/Sentence'
            description: In the table's own words.
          max:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Of a number: the most.'
          min:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Of a number: the least.'
          name:
            type: string
            example: bela
          off_when:
            oneOf:
            - $ref: '#/components/schemas/Options'
              description: The field has no use in a match whose options include these.
            - type: 'null'
          place:
            $ref: '#/components/schemas/FieldPlace'
          required:
            type: boolean
            description: Whether a round that is entered by `count_field`, without bids, needs it.
      - type: object
        properties:
          off_when:
            description: The field has no use in a match whose options include these.
      description: A field of a round.
    FieldError:
      type: object
      required:
      - pointer
      - detail
      properties:
        detail:
          type: string
        pointer:
          type: string
          description: A JSON pointer into the body, or `/name` for a query parameter or a header.
    FieldKind:
      type: string
      description: What a field holds. A `side` is sent as any of its seats.
      enum:
      - seat
      - seats
      - side
      - number
      - number_by_side
      - contract
      - card
      - cards
      - cards_by_side
      - cards_by_seat
      - bids
      - tricks
      - melds
      - forfeit
      - switch
      - recalled
      - irregularities
      - style
    FieldPlace:
      type: string
      description: Where a field stands in a form that takes a round by its count.
      enum:
      - contract
      - count
      - rare
      - elsewhere
    File:
      type: string
      format: binary
      description: A file.
    FinalTotals:
      type: object
      description: The result of a match that is kept without its rounds.
      properties:
        all_tricks:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: By side, the deals in which it took all tricks. A correction without it keeps them.
        reason:
          type:
          - string
          - 'null'
          description: Why the totals are corrected.
        replaces_rounds:
          type: boolean
          description: Strikes the rounds that have been written, as when a phone died and the table went on on paper.
        totals:
          type: array
          items:
            type: integer
            format: int32
          description: |-
            By side. Left out, or all 0, where only the `winner` is known: that counts for wins and
            ratings, and not for points.
          example:
          - 512
          - 430
        winner:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            Default: the side with the best total; level totals are a draw. Name another where it
            went out first.
          minimum: 0
      additionalProperties: false
    Finding:
      type: object
      description: One proved fault. It names a seat only where that seat is certainly the one.
      required:
      - code
      - rule
      - text
      properties:
        card:
          oneOf:
          - $ref: '#/components/schemas/Card'
            description: The card at fault.
          - type: 'null'
        code:
          $ref: '#/components/schemas/FindingCode'
        explanation:
          type:
          - string
          - 'null'
          description: |-
            Of a `wrong_score`: `last_trick_forgotten`, `last_trick_misplaced`, `bela_forgotten`,
            `melds_forgotten`, `all_tricks_forgotten`, `multiplier_forgotten`, `sides_swapped` or
            `failure_not_applied`.
        legal:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
          description: The cards known to be held that meet every duty.
        pointer:
          type: string
          description: Where the fault is, as a JSON pointer into the round.
          example: /tricks/2/cards/1
        proof:
          oneOf:
          - $ref: '#/components/schemas/Proof'
            description: The card that proves it.
          - type: 'null'
        remedy:
          oneOf:
          - $ref: '#/components/schemas/Remedy'
            description: 'Of an irregularity: what this table''s rules do about it.'
          - type: 'null'
        rule:
          type: string
          description: An id that the game's description explains.
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: Who is at fault.
          minimum: 0
        side:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Where partners play and the seat is not certain: the side that is at fault.'
          minimum: 0
        text:
          $ref: '#/components/schemas/Sentence'
        trick:
          type:
          - integer
          - 'null'
          format: int32
          description: The trick, counted from 1.
          minimum: 0
    FindingCode:
      type: string
      description: What kind of fault a finding is. `contradicts_record` occurs only in a dispute.
      enum:
      - must_follow_suit
      - must_trump
      - must_overtrump
      - must_not_undertrump
      - must_beat
      - wrong_leader
      - wrong_opening_card
      - duplicate_card
      - card_not_held
      - false_meld
      - false_bela
      - illegal_bid
      - wrong_count
      - wrong_score
      - no_legal_play
      - misdeal
      - out_of_turn
      - exposed_card
      - missing_card
      - false_claim
      - looked_at_tricks
      - table_talk
      - contradicts_record
    Forfeit:
      type: object
      description: An offence that ended the round.
      required:
      - seat
      properties:
        reason:
          type: string
          description: What happened, in the table's own words.
        seat:
          type: integer
          format: int32
          description: The offender.
          minimum: 0
      additionalProperties: false
      example:
        reason: did not follow suit
        seat: 1
    GameDescription:
      type: object
      description: All that an app needs to draw a game's forms and explain its rules.
      required:
      - id
      - name
      - summary
      - group
      - goal
      - rows
      - seats
      - default_seats
      - tables
      - pattern
      - deck
      - suits
      - ranks
      - contracts
      - card_values
      - last_trick
      - calls
      - fields
      - count_field
      - melds
      - options
      - presets
      - rules
      properties:
        calls:
          type: array
          items:
            $ref: '#/components/schemas/CallDescription'
        card_values:
          type: array
          items:
            $ref: '#/components/schemas/CardOrder'
        contracts:
          type: array
          items:
            $ref: '#/components/schemas/ContractDescription'
        count_field:
          type: string
          description: 'How its tables usually count: `card_points`, `trick_points` or `points`.'
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: By suit, each in the order of runs. Empty where the table scores its own rounds.
        default_seats:
          type: integer
          format: int32
          minimum: 0
        fields:
          type: array
          items:
            $ref: '#/components/schemas/FieldDescription'
          description: The fields of a round that this game takes.
        goal:
          $ref: '#/components/schemas/GoalDescription'
        group:
          $ref: '#/components/schemas/Choice'
          description: |-
            The games that the same tables play, to list them under: `klaberjass`, `swiss`, `belote` or
            `other`.
        id:
          type: string
          example: klaberjass
        last_trick:
          type: integer
          format: int32
          description: The bonus for the last trick.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/MeldDescription'
        name:
          $ref: '#/components/schemas/Sentence'
        options:
          type: array
          items:
            $ref: '#/components/schemas/OptionDescription'
        pattern:
          type: string
          description: '`french` or `swiss`: the suits that its tables usually play with.'
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        promise:
          oneOf:
          - $ref: '#/components/schemas/PromiseDescription'
            description: What players say they will take. Absent where they say nothing.
          - type: 'null'
        ranks:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/RowDescription'
          description: The board, where each side plays each row once. Empty in other games.
        rules:
          type: array
          items:
            $ref: '#/components/schemas/RuleText'
        seats:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The numbers of players that it allows.
        suits:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
        summary:
          $ref: '#/components/schemas/Sentence'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableDescription'
          description: One for each number of players.
    GameHouseRules:
      allOf:
      - type: object
        required:
        - options
        properties:
          options:
            $ref: '#/components/schemas/Options'
            description: What the game's new matches take unless they give their own.
        additionalProperties: false
      - type: object
        properties:
          options:
            description: What the game's new matches take unless they give their own.
    GameList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameDescription'
    GoalDescription:
      type: object
      description: Who wins a match, and when.
      required:
      - direction
      - ending
      - strokes
      properties:
        direction:
          $ref: '#/components/schemas/GoalDirection'
        ending:
          $ref: '#/components/schemas/MatchEnding'
        rounds:
          type:
          - integer
          - 'null'
          format: int32
          description: The rounds that end it, also those that fill a board.
          minimum: 0
        strokes:
          type: boolean
          description: Whether strokes are kept beside the points.
        target:
          type:
          - integer
          - 'null'
          format: int32
          description: The total that ends it.
    GoalDirection:
      type: string
      description: Which total is best.
      enum:
      - highest
      - lowest
    Handover:
      type: object
      required:
      - account
      properties:
        account:
          $ref: '#/components/schemas/AccountId'
          description: One of the match's members.
      additionalProperties: false
    Health:
      type: object
      required:
      - version
      - version_base
      properties:
        version:
          type: string
          description: The release that is serving.
          example: 0.1.0
        version_base:
          type: integer
          format: int64
          description: That of every match. It rises when the server is restored from a backup.
    ImportAmbiguity:
      type: string
      description: '`date` and `number` are settled by `locale`, and `partners` by `partners`.'
      enum:
      - date
      - number
      - partners
    ImportFate:
      type: string
      description: A `heading` is also a title, or a date for the rows below. `open` waits for a problem to be solved.
      enum:
      - match
      - evening
      - heading
      - sum
      - left_out
      - open
    ImportLayout:
      type: string
      description: |-
        What a row is. `matches`: a match. `deals`: a deal of a match. `entries`: one player's or pair's
        part in a match. `player_columns`: a match, with each player's points in their own column.
        `evenings`: points without opponents, which become finished tournaments. `none`: left out.
      enum:
      - matches
      - deals
      - entries
      - player_columns
      - evenings
      - none
      x-enum-varnames:
      - MATCHES
      - DEALS
      - ENTRIES
      - PLAYER_COLUMNS
      - EVENINGS
      - NONE
    ImportOrigin:
      type: object
      required:
      - games
      properties:
        author:
          type:
          - string
          - 'null'
          description: The player or the username of the member who imported it.
        file_name:
          type:
          - string
          - 'null'
          description: Where its sender gave one.
        games:
          type: array
          items:
            type: string
          description: The ids of the games that it added.
    ImportPlace:
      type: object
      description: Where in a file something stands. All is absent for the file as a whole.
      properties:
        column:
          type:
          - string
          - 'null'
          description: Its heading, or else its letter.
        letter:
          type:
          - string
          - 'null'
          description: The column's, as a reading names it.
        pointer:
          type:
          - string
          - 'null'
          description: In a JSON file.
        row:
          type:
          - integer
          - 'null'
          format: int32
          description: As a spreadsheet shows it, from 1.
          minimum: 0
        sheet:
          type:
          - string
          - 'null'
          description: The worksheet, in a workbook with several.
    ImportQuestion:
      type: object
      required:
      - about
      properties:
        about:
          $ref: '#/components/schemas/ImportTopic'
        name:
          type:
          - string
          - 'null'
          description: Of the team or the player, as the file writes it.
        suggestion:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'The likely answer: a player''s name, or a game''s id.'
    ImportReading:
      type: object
      description: |-
        How a file is read. A dry run returns it whole. In a request, whatever is left out is proposed,
        and whatever is given counts as confirmed.
      properties:
        game:
          type:
          - string
          - 'null'
          description: As the parameter, which comes first.
          default: null
        locale:
          type:
          - string
          - 'null'
          description: As the parameter, which comes first.
          default: null
        names:
          type: object
          description: |-
            Whom a name in the file stands for: the two players of a team, or one player. A name that
            stands for itself is a new player, however like another's it is. An empty list sets aside
            what the club remembers of the name.
          default: {}
          additionalProperties:
            type: array
            items:
              type: string
          propertyNames:
            type: string
          example:
            Die Trumpfbuben:
            - Reto
            - Silvia
            Mueller:
            - Müller
        partners:
          oneOf:
          - $ref: '#/components/schemas/Partners'
            description: As the parameter, which comes first.
          - type: 'null'
          default: null
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/ImportSheetReading'
          default: []
      additionalProperties: false
    ImportReason:
      type: string
      description: |-
        Why a row is left out. `asked`: by `leave_out`. `sheet`: with its worksheet. `text`: it is only
        a remark. `unplayed`: no points. `zero`: 0:0. `repeat`: an earlier worksheet has it.
      enum:
      - asked
      - sheet
      - text
      - no_names
      - unplayed
      - zero
      - bye
      - repeat
    ImportRemark:
      allOf:
      - $ref: '#/components/schemas/ImportPlace'
      - type: object
        required:
        - detail
        properties:
          ambiguous:
            oneOf:
            - $ref: '#/components/schemas/ImportAmbiguity'
              description: A parameter settles this for the whole file, so only its first place is listed.
            - type: 'null'
          detail:
            $ref: '#/components/schemas/Sentence'
          question:
            oneOf:
            - $ref: '#/components/schemas/ImportQuestion'
              description: Something for the user to answer. In a note, the import goes on without an answer.
            - type: 'null'
    ImportReport:
      type: object
      required:
      - import
      - matches
      - rounds
      - skipped
      - evenings
      - skipped_evenings
      - new_players
      - preview
      - evening_preview
      - problems
      - notes
      - sheets
      properties:
        evening_preview:
          type: array
          items:
            $ref: '#/components/schemas/ImportedEvening'
          description: The first new evenings, likewise.
        evenings:
          type: integer
          description: Lists of points that are new to the club.
          minimum: 0
        import:
          type: integer
          format: int32
          description: The number under which it can be taken back, if it adds anything.
        matches:
          type: integer
          description: How many are new to the club.
          minimum: 0
        new_players:
          type: array
          items:
            type: string
          description: Names that the club does not know yet. A misspelt one shows here.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/ImportRemark'
          description: What was assumed or left out.
        preview:
          type: array
          items:
            $ref: '#/components/schemas/ImportedMatch'
          description: 'The first new matches: 20, or as many as `preview` asks for.'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/ImportRemark'
          description: While there is one, nothing is imported.
        reading:
          oneOf:
          - $ref: '#/components/schemas/ImportReading'
            description: How the file was read, unless it is JSON. Send it back to confirm it.
          - type: 'null'
        rounds:
          type: integer
          description: The rounds of those matches.
          minimum: 0
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/ImportShownSheet'
          description: What became of each row of each worksheet, in the order of the reading's.
        skipped:
          type: integer
          description: Matches that the club has already.
          minimum: 0
        skipped_evenings:
          type: integer
          description: Those that it has already.
          minimum: 0
    ImportRowFate:
      type: object
      required:
      - row
      - fate
      properties:
        fate:
          $ref: '#/components/schemas/ImportFate'
        known:
          type: boolean
          description: The club has all of it already.
        matches:
          type: array
          items:
            type: integer
            minimum: 0
          description: Those that it is a part of. The file's matches are numbered from 1.
        reason:
          oneOf:
          - $ref: '#/components/schemas/ImportReason'
          - type: 'null'
        row:
          type: integer
          format: int32
          minimum: 0
    ImportSheetReading:
      allOf:
      - type: object
        properties:
          columns:
            type:
            - object
            - 'null'
            description: |-
              By the column's letter. One that is not listed is left out.
              One of `ignore`, `date`, `time`, `table`, `round`, `side`, `game`, `winner`, `won`, `status`, `score`,
              `own_points`, `session_points`, `evening_points`, `time_zone`, `house_rules`, `match_id` and
              `entered`; or with a side from 1 to 4, as in `player_2`: `player`, `partner`, `first_name`,
              `partner_first_name`, `team`, `points`, `extra`, `total` and `running_total`.
            default: null
            additionalProperties:
              type: string
            propertyNames:
              type: string
            example:
              A: date
              B: team_1
              C: team_2
              D: score
          date:
            type:
            - string
            - 'null'
            format: date
            description: Of rows that have none, and none above them.
            default: null
          dates:
            type: object
            description: By the letter of a column of evenings, where its heading is no date.
            default: {}
            additionalProperties:
              type: string
              format: date
            propertyNames:
              type: string
          encoding:
            type:
            - string
            - 'null'
            description: 'Of a CSV file: a WHATWG label, such as `utf-8`, `windows-1252` or `macintosh`.'
            default: null
          header_rows:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: Up to three row numbers, or none. What stands above them is the title.
            default: null
          keep:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: Rows that count, whatever they look like.
            default: []
            uniqueItems: true
          layout:
            oneOf:
            - $ref: '#/components/schemas/ImportLayout'
            - type: 'null'
            default: null
          leave_out:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: Row numbers, from 1.
            default: []
            uniqueItems: true
          separator:
            type:
            - string
            - 'null'
            description: 'Of a CSV file: one ASCII sign.'
            default: null
          sheet:
            type:
            - string
            - 'null'
            description: The worksheet's name. Without it, the first.
            default: null
          sums:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: Rows that add others up. Where deals have no numbers, such a row ends their match.
            default: []
            uniqueItems: true
          winner_first:
            type:
            - boolean
            - 'null'
            description: Side 1 won every match, as under the headings "Winner" and "Loser".
            default: null
        additionalProperties: false
      - type: object
        properties:
          dates:
            description: By the letter of a column of evenings, where its heading is no date.
      description: It also serves other worksheets with the same headings that have no reading of their own.
    ImportShownRow:
      type: object
      required:
      - row
      - cells
      properties:
        cells:
          type: object
          description: By the column's letter, each cut to 60 characters.
          additionalProperties:
            type: string
          propertyNames:
            type: string
        row:
          type: integer
          format: int32
          minimum: 0
    ImportShownSheet:
      type: object
      description: One worksheet, or a CSV file.
      required:
      - fates
      - rows
      - all_rows
      properties:
        all_rows:
          type: integer
          description: How many it has that are not empty.
          minimum: 0
        fates:
          type: array
          items:
            $ref: '#/components/schemas/ImportRowFate'
          description: One for each row that is not empty.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ImportShownRow'
          description: 'With `show_rows`: the headings and so many rows, and up to 50 more that are left out or open.'
        sheet:
          type:
          - string
          - 'null'
          description: Absent in a CSV file.
    ImportTopic:
      type: string
      description: |-
        `reading` and `column` are answered by a sheet's `layout` and `columns`, `date` by its `date` or
        `dates`, `sheet` by its `layout`, and `row` by its `leave_out`, `keep` or `sums`. `team` and `player`
        are answered by `names`, and `game` by `game`. `totals` asks for a second look.
      enum:
      - reading
      - column
      - date
      - team
      - player
      - game
      - totals
      - row
      - sheet
    ImportedEntrant:
      allOf:
      - type: object
        required:
        - players
        - sessions
        - points
        properties:
          players:
            type: array
            items:
              type: string
          points:
            type: integer
            format: int64
          sessions:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: '`null` for one that was missed.'
      - type: object
        properties:
          sessions:
            description: '`null` for one that was missed.'
    ImportedEvening:
      type: object
      description: Points without opponents, which become a finished tournament.
      required:
      - name
      - day
      - game
      - entrants
      properties:
        day:
          $ref: '#/components/schemas/Day'
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/ImportedEntrant'
        game:
          type: string
        name:
          type: string
    ImportedMatch:
      type: object
      required:
      - number
      - played_at
      - game
      - players
      - totals
      properties:
        game:
          type: string
        number:
          type: integer
          description: In the file, from 1, as its rows' fates name it.
          minimum: 0
        played_at:
          $ref: '#/components/schemas/Timestamp'
        players:
          type: array
          items:
            type: string
          description: By seat.
        totals:
          type: array
          items:
            type: integer
            format: int32
          description: By side. All 0 where only the winner is known.
        winner:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
    Invitation:
      type: object
      required:
      - id
      - role
      - created_by
      - expires_at
      properties:
        code:
          type:
          - string
          - 'null'
          description: Shown only when the invitation is made.
          example: 7K3M-Q9XW-B2DF
        created_by:
          $ref: '#/components/schemas/AccountId'
        expires_at:
          $ref: '#/components/schemas/Timestamp'
        id:
          $ref: '#/components/schemas/InvitationId'
        role:
          $ref: '#/components/schemas/ClubRole'
    InvitationCode:
      type: object
      required:
      - code
      properties:
        code:
          type: string
          description: Letter case, spaces and hyphens do not matter.
          example: 7K3M-Q9XW-B2DF
      additionalProperties: false
    InvitationId:
      type: string
      format: uuid
    InvitationList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
    InvitationPreview:
      type: object
      description: What a code invites to.
      required:
      - name
      - role
      properties:
        name:
          type: string
          description: The club's.
        role:
          $ref: '#/components/schemas/ClubRole'
    Irregularity:
      type: object
      description: A mishap that the table saw.
      required:
      - kind
      properties:
        card:
          oneOf:
          - $ref: '#/components/schemas/Card'
            description: The card that was played, shown or lost.
          - type: 'null'
        kind:
          $ref: '#/components/schemas/IrregularityKind'
        noticed:
          oneOf:
          - $ref: '#/components/schemas/Noticed'
            description: 'Default: `at_once`.'
          - type: 'null'
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: Who did it, or whose hand is wrong.
          minimum: 0
      additionalProperties: false
      example:
        card: SA
        kind: out_of_turn
        seat: 2
    IrregularityKind:
      type: string
      description: |-
        A `misdeal` leaves a hand with the wrong number of cards. A `false_claim` is a "the rest is mine"
        that was not true.
      enum:
      - misdeal
      - out_of_turn
      - exposed_card
      - missing_card
      - false_claim
      - looked_at_tricks
      - table_talk
    JoinCode:
      type: object
      required:
      - code
      - url
      - expires_at
      properties:
        code:
          type: string
          example: 7K2M-9QXD
        expires_at:
          $ref: '#/components/schemas/Timestamp'
        url:
          type: string
          description: Opens the built-in scorepad at this table.
          example: https://jass.example/#/join/7K2M-9QXD
    JoinCodeRequest:
      type: object
      properties:
        valid_for:
          type:
          - integer
          - 'null'
          format: int32
          description: In seconds; 12 hours unless given.
          example: 3600
          maximum: 604800
          minimum: 1
      additionalProperties: false
    JoinRequest:
      type: object
      required:
      - code
      properties:
        code:
          type: string
          description: Letter case, spaces and dashes do not matter.
          example: 7K2M-9QXD
      additionalProperties: false
    Judge:
      type: object
      description: Who gave a ruling.
      required:
      - account
      - office
      properties:
        account:
          type: string
        at_table:
          type: boolean
          description: The judge plays in the match, or keeps its score.
        office:
          $ref: '#/components/schemas/Office'
    KlaverjasStyle:
      type: string
      description: How a Klaverjas table trumps.
      enum:
      - rotterdam
      - amsterdam
    Knockout:
      type: object
      description: '`{}` is single elimination, seeded by start number or by the stage before.'
      properties:
        draw:
          $ref: '#/components/schemas/KnockoutDraw'
          default: seeded
        keep_apart:
          type: boolean
          description: Two who come from one pool do not meet in the bracket's first round.
          default: false
        places:
          $ref: '#/components/schemas/KnockoutPlaces'
          default: first
        second_life:
          type: boolean
          description: Everyone is out only at the second loss. Otherwise only entrants with a `second_life` are.
          default: false
      additionalProperties: false
    KnockoutBout:
      type: object
      description: A meeting or a bye.
      required:
      - sides
      - places
      - second_life
      properties:
        places:
          type: array
          items:
            type: integer
            minimum: 0
          description: The best and the worst place that those in this part of the bracket can end on.
        second_life:
          type: boolean
          description: Among those who have lost once.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/KnockoutSide'
          description: Two, or one with a bye.
        table:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
    KnockoutDraw:
      type: string
      description: |-
        `seeded`: the first seed meets the last, and byes go to the best. `lot`: the same bracket,
        filled by lot. `lot_each_round`: a new lot among those still in, and one bye in an odd field.
      enum:
      - seeded
      - lot
      - lot_each_round
    KnockoutPlaces:
      type: string
      description: 'Which places are played for: only the `first`, also the `third`, or `all`.'
      enum:
      - first
      - third
      - all
    KnockoutRound:
      type: object
      required:
      - session
      - by_lot
      - bouts
      properties:
        bouts:
          type: array
          items:
            $ref: '#/components/schemas/KnockoutBout'
          description: From the top of the bracket to its foot.
        by_lot:
          type: boolean
          description: A lot says who meets whom, and not the place in the round before.
        session:
          type: integer
          format: int32
          description: It may be yet to be drawn.
          minimum: 0
    KnockoutSide:
      type: object
      required:
      - through
      properties:
        entrant:
          type:
          - integer
          - 'null'
          format: int32
          description: A start number, or `null` until it is known.
          minimum: 0
        score:
          type:
          - integer
          - 'null'
          format: int64
          description: The points, or in a meeting of several games the games won.
        through:
          type: boolean
    LatestDraw:
      type: object
      required:
      - tournament
      - name
      - session
      properties:
        name:
          type: string
        session:
          type: integer
          format: int32
          description: The last that has been drawn.
        tournament:
          $ref: '#/components/schemas/TournamentId'
    LatestDraws:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LatestDraw'
          description: Of the 20 latest tournaments of your clubs, those with a draw; the latest first.
    LedgerEntry:
      allOf:
      - $ref: '#/components/schemas/MatchEvent'
      - type: object
        required:
        - seq
        - at
        - by
        properties:
          at:
            $ref: '#/components/schemas/Timestamp'
          by:
            $ref: '#/components/schemas/AccountId'
            description: The account that wrote it.
          seq:
            type: integer
            format: int64
    LedgerPage:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LedgerEntry'
        next_cursor:
          type:
          - string
          - 'null'
          description: '`null` on the last page.'
    ListedEntrant:
      type: object
      required:
      - players
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/ListedPlayer'
    ListedPlayer:
      type: object
      required:
      - name
      properties:
        name:
          type: string
    LiveRequest:
      type: object
      description: A link's token, and for a club what its standings and its season's table take.
      required:
      - token
      properties:
        best:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 1
        by:
          oneOf:
          - $ref: '#/components/schemas/SeasonBy'
          - type: 'null'
        from:
          oneOf:
          - $ref: '#/components/schemas/Day'
          - type: 'null'
        game:
          type:
          - string
          - 'null'
        min_played:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        order:
          oneOf:
          - $ref: '#/components/schemas/StandingsOrder'
          - type: 'null'
        season:
          oneOf:
          - $ref: '#/components/schemas/SeasonId'
          - type: 'null'
        series:
          oneOf:
          - $ref: '#/components/schemas/SeriesId'
            description: Asks for this series of the club, in place of the standings.
          - type: 'null'
        session:
          type:
          - integer
          - 'null'
          format: int32
          description: Of a tournament; its `current_session` unless given.
          minimum: 0
        stage:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: 'Another stage of the tournament''s event. Default: once it has finished, the one being played.'
          - type: 'null'
        to:
          oneOf:
          - $ref: '#/components/schemas/Day'
          - type: 'null'
        token:
          type: string
        tournaments:
          type:
          - boolean
          - 'null'
          description: Asks for the season's table of tournaments, in place of the standings.
      additionalProperties: false
    LiveView:
      type: object
      description: It has one of `board`, `standings`, `season_table` and `series_table`.
      required:
      - club
      - seasons
      properties:
        board:
          oneOf:
          - $ref: '#/components/schemas/TournamentBoard'
          - type: 'null'
        club:
          type: string
          description: The club's name.
        season_table:
          oneOf:
          - $ref: '#/components/schemas/SeasonTable'
          - type: 'null'
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/SeasonName'
          description: 'Of a club: those to choose from, the latest first.'
        series_table:
          oneOf:
          - $ref: '#/components/schemas/SeriesTable'
          - type: 'null'
        standings:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Standing'
    Login:
      type: object
      required:
      - username
      - password
      properties:
        guest_refresh_token:
          type:
          - string
          - 'null'
          description: |-
            The account takes over this guest's matches and clubs, and the guest is gone. A token that
            is no longer good is passed over, so that the request is safe to send again.
        password:
          type: string
          example: a long pass phrase
          maxLength: 256
          minLength: 8
        username:
          $ref: '#/components/schemas/Name'
          description: Letter case does not matter.
      additionalProperties: false
    Match:
      allOf:
      - $ref: '#/components/schemas/MatchScore'
      - type: object
        required:
        - id
        - version
        - version_base
        - players
        - owner
        - played_at
        - created_at
        properties:
          club:
            oneOf:
            - $ref: '#/components/schemas/ClubId'
            - type: 'null'
          created_at:
            $ref: '#/components/schemas/Timestamp'
          followed_by:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: The match that the table went on to.
            - type: 'null'
          follows:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: The match before this one at the same table.
            - type: 'null'
          id:
            $ref: '#/components/schemas/MatchId'
          owner:
            $ref: '#/components/schemas/AccountId'
            description: The account that created the match, unless it has passed to another.
          played_at:
            $ref: '#/components/schemas/Timestamp'
          players:
            type: array
            items:
              $ref: '#/components/schemas/SeatedPlayer'
            description: By seat.
          referee:
            oneOf:
            - $ref: '#/components/schemas/AccountId'
              description: The account that the owner has appointed to rule on disputes.
            - type: 'null'
          version:
            type: integer
            format: int64
            description: The last event's `seq`; also the `ETag`, and the live feed's event id.
          version_base:
            type: integer
            format: int64
            description: |-
              The `seq` before the first event. It is 0 until the server is restored from a backup, and
              rises with each restore: a copy with another one may hold rounds that the server has lost.
    MatchAccess:
      type: object
      required:
      - members
      - watch_links
      properties:
        join_code:
          oneOf:
          - $ref: '#/components/schemas/JoinCode'
            description: '`null` where there is none, or you may not let others in.'
          - type: 'null'
        members:
          type: array
          items:
            $ref: '#/components/schemas/MatchMember'
          description: The owner first. In a club's match, the club's members have their rights besides.
        watch_links:
          type: array
          items:
            $ref: '#/components/schemas/WatchLink'
          description: Empty unless you may let others in.
    MatchAmendment:
      type: object
      description: What was put right. Names are not in it, so that they can be erased.
      properties:
        into_club:
          type: boolean
          description: The match was moved into its club, whose players have taken the seats.
        played_at:
          oneOf:
          - $ref: '#/components/schemas/Replaced'
            description: Times in RFC 3339.
          - type: 'null'
        reason:
          type:
          - string
          - 'null'
        renamed:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The seats whose player's name was corrected.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Replaced'
          description: Players' ids, for each seat that has another player now.
    MatchChange:
      type: object
      description: What is left out stays as it is.
      properties:
        club:
          oneOf:
          - $ref: '#/components/schemas/ClubId'
            description: |-
              Moves a match that is in no club into one of yours, for good. The club admits it as it does a
              new match. Without `players`, each name is the club's player of that name, or a new one.
          - type: 'null'
        played_at:
          oneOf:
          - $ref: '#/components/schemas/Timestamp'
            description: Not in the future.
          - type: 'null'
        players:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/PlayerChoice'
          description: |-
            All of them, by seat. Outside a club, a seat's `id` with a new `name` corrects that name in
            every match of the player; only in this one, if another is disputed, ruled or someone else's.
        reason:
          type:
          - string
          - 'null'
          description: Kept in the ledger.
      additionalProperties: false
      examples:
      - played_at: 2026-03-14T19:30:00Z
        reason: Entered a week late
    MatchEnding:
      type: string
      enum:
      - target
      - rounds
      - full_board
    MatchEvent:
      description: One thing that happened in a match. `number` is always the number of a round.
      allOf:
      - type: object
        required:
        - type
        properties:
          first_dealer:
            type: integer
            format: int32
            minimum: 0
          game:
            type: string
            example: klaberjass
          options:
            $ref: '#/components/schemas/Options'
          seats:
            type: integer
            format: int32
            description: The number of players.
            minimum: 0
          type:
            type: string
            enum:
            - match_created
            - step_recorded
            - steps_undone
            - round_recorded
            - round_corrected
            - round_struck
            - totals_entered
            - match_abandoned
            - match_resumed
            - match_amended
            - confirmation_asked
            - result_confirmed
            - dispute_opened
            - evidence_added
            - evidence_withdrawn
            - dispute_ruled
            - ruling_set_aside
            - penalty_given
            - referee_changed
          dealer:
            type: integer
            format: int32
            minimum: 0
          number:
            type: integer
            format: int32
            minimum: 0
          step:
            $ref: '#/components/schemas/Step'
          from:
            type: integer
            format: int32
            minimum: 0
          false_claim:
            type: boolean
          round:
            $ref: '#/components/schemas/ScoredRound'
          previous: {}
          reason:
            type:
            - string
            - 'null'
          all_tricks:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: By side, the deals in which it took all tricks; absent where there are none.
          totals:
            type: array
            items:
              type: integer
              format: int32
          unfinished:
            type: boolean
            description: The match came from a sheet before its end, and goes on from these totals.
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: Absent in a draw.
            minimum: 0
          into_club:
            type: boolean
            description: The match was moved into its club, whose players have taken the seats.
          played_at:
            oneOf:
            - $ref: '#/components/schemas/Replaced'
              description: Times in RFC 3339.
            - type: 'null'
          renamed:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: The seats whose player's name was corrected.
          reseated:
            type: array
            items:
              $ref: '#/components/schemas/Replaced'
            description: Players' ids, for each seat that has another player now.
          author:
            type:
            - string
            - 'null'
          dispute:
            type: integer
            format: int32
            minimum: 0
          evidence:
            oneOf:
            - $ref: '#/components/schemas/Round'
            - type: 'null'
          report:
            $ref: '#/components/schemas/Report'
          apart:
            type: array
            items:
              $ref: '#/components/schemas/Report'
            description: 'Where the accounts differ: the report on each, in their order.'
          replaces:
            type: boolean
            description: It takes the place of all that its author had given.
          decision:
            $ref: '#/components/schemas/RulingKind'
          judge:
            oneOf:
            - $ref: '#/components/schemas/Judge'
            - type: 'null'
          points:
            type: integer
            format: int32
          side:
            type: integer
            format: int32
            minimum: 0
          change:
            $ref: '#/components/schemas/RefereeChange'
          referee:
            type: string
      - minProperties: 1
        oneOf:
        - allOf:
          - $ref: '#/components/schemas/MatchSetup'
            description: The first event of every ledger, with the complete options.
          - type: object
            required:
            - type
            properties:
              type:
                type: string
                enum:
                - match_created
          title: MatchCreated
          description: The first event of every ledger, with the complete options.
        - type: object
          title: StepRecorded
          description: A bid, meld or play of the round in progress.
          required:
          - number
          - dealer
          - step
          - type
          properties:
            dealer:
              type: integer
              format: int32
              minimum: 0
            number:
              type: integer
              format: int32
              minimum: 0
            step:
              $ref: '#/components/schemas/Step'
            type:
              type: string
              enum:
              - step_recorded
        - type: object
          title: StepsUndone
          description: Step `from` and those after it were taken back.
          required:
          - number
          - from
          - type
          properties:
            from:
              type: integer
              format: int32
              minimum: 0
            number:
              type: integer
              format: int32
              minimum: 0
            type:
              type: string
              enum:
              - steps_undone
        - type: object
          title: RoundRecorded
          description: A round was written down, with its own score lines.
          required:
          - number
          - round
          - type
          properties:
            false_claim:
              type: boolean
              description: The round's `went_out` fell short of the target when it was entered.
            number:
              type: integer
              format: int32
              minimum: 0
            round:
              $ref: '#/components/schemas/ScoredRound'
            type:
              type: string
              enum:
              - round_recorded
        - type: object
          title: RoundCorrected
          description: A round was replaced whole. A struck round counts again.
          required:
          - number
          - round
          - previous
          - type
          properties:
            false_claim:
              type: boolean
            number:
              type: integer
              format: int32
              minimum: 0
            previous:
              $ref: '#/components/schemas/ScoredRound'
            reason:
              type:
              - string
              - 'null'
            round:
              $ref: '#/components/schemas/ScoredRound'
            type:
              type: string
              enum:
              - round_corrected
        - type: object
          title: RoundStruck
          description: A round no longer counts.
          required:
          - number
          - previous
          - type
          properties:
            number:
              type: integer
              format: int32
              minimum: 0
            previous:
              $ref: '#/components/schemas/ScoredRound'
            reason:
              type:
              - string
              - 'null'
            type:
              type: string
              enum:
              - round_struck
        - type: object
          title: TotalsEntered
          description: The result of a match whose rounds are not known; with `previous`, a correction of it.
          required:
          - totals
          - type
          properties:
            all_tricks:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
              description: By side, the deals in which it took all tricks; absent where there are none.
            previous:
              type:
              - array
              - 'null'
              items:
                type: integer
                format: int32
            reason:
              type:
              - string
              - 'null'
            totals:
              type: array
              items:
                type: integer
                format: int32
            type:
              type: string
              enum:
              - totals_entered
            unfinished:
              type: boolean
              description: The match came from a sheet before its end, and goes on from these totals.
            winner:
              type:
              - integer
              - 'null'
              format: int32
              description: Absent in a draw.
              minimum: 0
        - type: object
          title: MatchAbandoned
          description: The table stopped before the match was decided, or its result was voided.
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - match_abandoned
        - type: object
          title: MatchResumed
          description: An abandoned match goes on.
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - match_resumed
        - allOf:
          - $ref: '#/components/schemas/MatchAmendment'
            description: Its day, a player or a name was corrected.
          - type: object
            required:
            - type
            properties:
              type:
                type: string
                enum:
                - match_amended
          title: MatchAmended
          description: Its day, a player or a name was corrected.
        - type: object
          title: ConfirmationAsked
          description: The result will count only once it is confirmed, or entered anew.
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - confirmation_asked
        - type: object
          title: ResultConfirmed
          description: The result counts.
          required:
          - type
          properties:
            type:
              type: string
              enum:
              - result_confirmed
        - type: object
          title: DisputeOpened
          description: A player disputes a round.
          required:
          - dispute
          - number
          - reason
          - report
          - type
          properties:
            author:
              type:
              - string
              - 'null'
            dispute:
              type: integer
              format: int32
              minimum: 0
            evidence:
              oneOf:
              - $ref: '#/components/schemas/Round'
              - type: 'null'
            number:
              type: integer
              format: int32
              minimum: 0
            reason:
              type: string
            report:
              $ref: '#/components/schemas/Report'
            type:
              type: string
              enum:
              - dispute_opened
        - type: object
          title: EvidenceAdded
          description: More evidence, and the report on all of it.
          required:
          - dispute
          - evidence
          - report
          - type
          properties:
            apart:
              type: array
              items:
                $ref: '#/components/schemas/Report'
              description: 'Where the accounts differ: the report on each, in their order.'
            author:
              type:
              - string
              - 'null'
            dispute:
              type: integer
              format: int32
              minimum: 0
            evidence:
              $ref: '#/components/schemas/Round'
            reason:
              type:
              - string
              - 'null'
            replaces:
              type: boolean
              description: It takes the place of all that its author had given.
            report:
              $ref: '#/components/schemas/Report'
            type:
              type: string
              enum:
              - evidence_added
        - type: object
          title: EvidenceWithdrawn
          description: An author took all their evidence back; with the report on the rest.
          required:
          - dispute
          - author
          - report
          - type
          properties:
            apart:
              type: array
              items:
                $ref: '#/components/schemas/Report'
              description: 'Where the accounts differ: the report on each, in their order.'
            author:
              type: string
            dispute:
              type: integer
              format: int32
              minimum: 0
            report:
              $ref: '#/components/schemas/Report'
            type:
              type: string
              enum:
              - evidence_withdrawn
        - type: object
          title: DisputeRuled
          description: A dispute was settled. What the ruling changes follows as an event of its own.
          required:
          - dispute
          - decision
          - reason
          - type
          properties:
            decision:
              $ref: '#/components/schemas/RulingKind'
            dispute:
              type: integer
              format: int32
              minimum: 0
            judge:
              oneOf:
              - $ref: '#/components/schemas/Judge'
              - type: 'null'
            reason:
              type: string
            type:
              type: string
              enum:
              - dispute_ruled
        - type: object
          title: RulingSetAside
          description: A review opened the dispute again. What undoes the ruling follows as an event of its own.
          required:
          - dispute
          - reason
          - type
          properties:
            dispute:
              type: integer
              format: int32
              minimum: 0
            reason:
              type: string
            type:
              type: string
              enum:
              - ruling_set_aside
        - type: object
          title: PenaltyGiven
          description: Points were taken off a side's total at this round, or, if negative, given back.
          required:
          - dispute
          - number
          - side
          - points
          - type
          properties:
            dispute:
              type: integer
              format: int32
              minimum: 0
            number:
              type: integer
              format: int32
              minimum: 0
            points:
              type: integer
              format: int32
            side:
              type: integer
              format: int32
              minimum: 0
            type:
              type: string
              enum:
              - penalty_given
        - type: object
          title: RefereeChanged
          description: The account `referee` was proposed, appointed or dismissed.
          required:
          - change
          - referee
          - type
          properties:
            author:
              type:
              - string
              - 'null'
            change:
              $ref: '#/components/schemas/RefereeChange'
            referee:
              type: string
            type:
              type: string
              enum:
              - referee_changed
      - type: object
        properties:
          options: {}
    MatchId:
      type: string
      format: uuid
    MatchMember:
      type: object
      required:
      - account
      - role
      - you
      properties:
        account:
          $ref: '#/components/schemas/AccountId'
        role:
          $ref: '#/components/schemas/MatchRole'
        username:
          type:
          - string
          - 'null'
          description: '`null` for a guest.'
        you:
          type: boolean
    MatchPage:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
        next_cursor:
          type:
          - string
          - 'null'
          description: '`null` on the last page.'
    MatchPoints:
      type: object
      description: 'What an outcome is worth: 2, 1 and 0 unless given. Whoever does not come gets none.'
      properties:
        bye:
          type:
          - integer
          - 'null'
          format: int32
          description: 'For sitting out. Default: as for the ranking''s `sit_out_outcome`.'
          default: null
          minimum: 0
        draw:
          type: integer
          format: int32
          default: 1
          minimum: 0
        loss:
          type: integer
          format: int32
          default: 0
          minimum: 0
        win:
          type: integer
          format: int32
          default: 2
          minimum: 0
      additionalProperties: false
    MatchRights:
      type: object
      required:
      - account
      - score
      - dispute
      - rule
      - rule_on
      - locked_rounds
      - review
      - totals
      - abandon
      - mend
      - redate
      - delete
      - confirm
      - closed
      - manage
      - put_out
      - hand_over
      - appoint
      - candidates
      - dismiss
      properties:
        abandon:
          type: boolean
          description: Abandon or void the match or, where it is abandoned, resume it.
        account:
          $ref: '#/components/schemas/AccountId'
          description: Yours.
        appoint:
          type: boolean
          description: Appoint or propose a referee.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/AccountId'
          description: Those in the match whom you may appoint or propose.
        closed:
          type: boolean
          description: 'Its evening or season is closed, or its result confirmed or an hour old: players can only dispute.'
        club:
          oneOf:
          - $ref: '#/components/schemas/ClubName'
            description: The match's club, if you belong to it.
          - type: 'null'
        confirm:
          type: boolean
          description: Confirm a result.
        consent_to:
          oneOf:
          - $ref: '#/components/schemas/Person'
            description: The proposed referee, if it is your consent that they wait for.
          - type: 'null'
        delete:
          type: boolean
          description: Delete the match.
        dismiss:
          type: boolean
          description: Dismiss the referee.
        dispute:
          type: boolean
          description: Open disputes and give evidence.
        hand_over:
          type: boolean
          description: Hand the match over.
        locked_rounds:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The rounds that a dispute, a ruling or their age has put beyond you.
        manage:
          type: boolean
          description: Let others in.
        mend:
          type: boolean
          description: Correct the players.
        place:
          oneOf:
          - $ref: '#/components/schemas/TournamentPlace'
            description: What you may know of the tournament in which this match is a table.
          - type: 'null'
        put_out:
          type: array
          items:
            $ref: '#/components/schemas/AccountId'
          description: The accounts that you may put out.
        redate:
          type: boolean
          description: Correct the day.
        review:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The disputes whose ruling you may set aside.
        rule:
          type: boolean
          description: Rule on disputes.
        rule_on:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The open disputes that you may rule on. One on a locked round you may only uphold.
        score:
          type: boolean
          description: Write and correct rounds.
        totals:
          type: boolean
          description: Enter or correct final totals.
    MatchRole:
      type: string
      description: What an account may do in a match; each role may do what those before it may.
      enum:
      - onlooker
      - player
      - referee
      - owner
    MatchRound:
      allOf:
      - $ref: '#/components/schemas/ScoredRound'
      - type: object
        required:
        - number
        - struck
        - counted
        - corrected
        - disputed
        - totals
        properties:
          corrected:
            type: boolean
            description: A correction has replaced the round as first entered.
          counted:
            type: boolean
            description: |-
              False for a struck round, for one that lies after the end of the match, for one whose row of
              the board an earlier round now fills (note `row_clash`), and in a voided match.
          disputed:
            type: boolean
            description: A dispute on the round waits for a ruling.
          number:
            type: integer
            format: int32
            description: Counts from 1, and never shifts.
            example: 3
            minimum: 0
          penalties:
            type: array
            items:
              $ref: '#/components/schemas/Penalty'
            description: Points that rulings charged to `totals` at this round.
          steps:
            type: array
            items:
              $ref: '#/components/schemas/Step'
            description: Where the round was entered step by step, and not corrected since.
          strokes:
            type: array
            items:
              $ref: '#/components/schemas/Stroke'
            description: 'Where the match keeps strokes: those that this round earned.'
          struck:
            type: boolean
          totals:
            type: array
            items:
              type: integer
              format: int32
            description: By side, after this round.
            example:
            - 254
            - 232
      description: A round in its match. Its `score` and `lines` include the carried points that it collects.
    MatchScore:
      allOf:
      - type: object
        required:
        - game
        - options
        - status
        - totals
        - places
        - first_dealer
        - next_dealer
        - next_round
        - disputed
        - disputes
        - penalties
        - carried
        - totals_only
        - changed
        - awaits_confirmation
        properties:
          awaits_confirmation:
            type: boolean
            description: The club counts this result only once a secretary, referee or owner has confirmed it.
          board:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/BoardRow'
            description: 'Coiffeur: what each side has written in each row.'
          carried:
            type: integer
            format: int32
            description: Points of a tied round that wait for the next round's winner.
          changed:
            type: boolean
            description: A score or the end has been altered since it was written down. The ledger says how.
          current:
            oneOf:
            - $ref: '#/components/schemas/CurrentRound'
              description: The round in progress.
            - type: 'null'
          disputed:
            type: boolean
            description: Whether a dispute waits for its ruling.
          disputes:
            type: array
            items:
              $ref: '#/components/schemas/Dispute'
          first_dealer:
            type: integer
            format: int32
            minimum: 0
          game:
            type: string
            example: klaberjass
          next_dealer:
            type: integer
            format: int32
            minimum: 0
          next_round:
            type: integer
            format: int32
            minimum: 0
          options:
            $ref: '#/components/schemas/Options'
            description: Complete, and frozen when the match was created.
          penalties:
            type: array
            items:
              $ref: '#/components/schemas/Penalty'
            description: Points that rulings have charged to the totals.
          places:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'By side, from 1: the winner first, and the others by their totals so far. Level sides share one.'
            example:
            - 1
            - 2
          proposed_referee:
            type:
            - string
            - 'null'
            description: The account that a scorer has proposed as referee, until another consents.
          rounds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/MatchRound'
            description: Left out where the match comes beside one of its rounds.
          status:
            $ref: '#/components/schemas/MatchStatus'
          strokes:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: By side, where the match keeps strokes.
          totals:
            type: array
            items:
              type: integer
              format: int32
            description: By side.
            example:
            - 122
            - 60
          totals_only:
            type: boolean
            description: Only the final totals are known, and no rounds.
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: A side; `null` while the match goes on, and after a draw.
            minimum: 0
      - type: object
        properties:
          options:
            description: Complete, and frozen when the match was created.
      description: All of a match that follows from its ledger.
    MatchSetup:
      allOf:
      - type: object
        required:
        - game
        - seats
        - options
        - first_dealer
        properties:
          first_dealer:
            type: integer
            format: int32
            minimum: 0
          game:
            type: string
            example: klaberjass
          options:
            $ref: '#/components/schemas/Options'
          seats:
            type: integer
            format: int32
            description: The number of players.
            minimum: 0
      - type: object
        properties:
          options: {}
      description: What a match is played by. Nothing in it changes after the first event.
    MatchStatus:
      type: string
      enum:
      - playing
      - finished
      - abandoned
    MatchSummary:
      type: object
      required:
      - id
      - version
      - game
      - players
      - played_at
      - status
      - totals
      - awaits_confirmation
      - next_round
      - disputed
      properties:
        awaits_confirmation:
          type: boolean
          description: Its club has yet to confirm the result, which does not count until then.
        club:
          oneOf:
          - $ref: '#/components/schemas/ClubId'
          - type: 'null'
        disputed:
          type: boolean
        game:
          type: string
        id:
          $ref: '#/components/schemas/MatchId'
        next_round:
          type: integer
          format: int32
        played_at:
          $ref: '#/components/schemas/Timestamp'
        players:
          type: array
          items:
            $ref: '#/components/schemas/SeatedPlayer'
        status:
          $ref: '#/components/schemas/MatchStatus'
        totals:
          type: array
          items:
            type: integer
            format: int32
        version:
          type: integer
          format: int64
        walkover:
          type: boolean
          description: A tournament's table that is `abandoned` because someone did not come.
        winner:
          type:
          - integer
          - 'null'
          format: int32
          description: '`null` while the result waits to be confirmed.'
    MatchTally:
      type: object
      description: What finished matches add up to for one player.
      required:
      - played
      - won
      - drawn
      - lost
      - points_for
      - points_against
      properties:
        drawn:
          type: integer
          format: int32
          minimum: 0
        lost:
          type: integer
          format: int32
          minimum: 0
        played:
          type: integer
          format: int32
          minimum: 0
        points_against:
          type: integer
          format: int64
          description: The totals of all other sides.
        points_for:
          type: integer
          format: int64
          description: The totals of the player's side. Over all games, those that the lowest total wins are left out.
        won:
          type: integer
          format: int32
          minimum: 0
    Meld:
      allOf:
      - type: object
        required:
        - seat
        properties:
          cards:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: Its cards, in any order.
          kind:
            oneOf:
            - $ref: '#/components/schemas/MeldKind'
              description: Needed without `cards`.
            - type: 'null'
          length:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Of a run: how many cards.'
            minimum: 0
          rank:
            oneOf:
            - $ref: '#/components/schemas/Rank'
              description: 'Of a four: its rank.'
            - type: 'null'
          seat:
            type: integer
            format: int32
            description: Who announced it.
            minimum: 0
          suit:
            oneOf:
            - $ref: '#/components/schemas/Suit'
              description: 'Of a run: its suit.'
            - type: 'null'
          top:
            oneOf:
            - $ref: '#/components/schemas/Rank'
              description: 'Of a run: its highest card.'
            - type: 'null'
        additionalProperties: false
      - type: object
        properties:
          cards:
            description: Its cards, in any order.
      description: 'A run or four of a rank: its `cards`, or its `kind` with `length` or `rank`.'
      example:
        cards:
        - SQ
        - SK
        - SA
        seat: 2
    MeldContest:
      type: object
      description: Whose meld is higher, and why.
      required:
      - text
      properties:
        needs:
          type:
          - string
          - 'null'
          description: 'What would decide it: more of the `melds`, or the `trump`, `leader` or `declarer`.'
        side:
          type:
          - integer
          - 'null'
          format: int32
          description: The side with the best meld. Absent where they are level, all count, or more is needed.
          minimum: 0
        text:
          $ref: '#/components/schemas/Sentence'
    MeldDescription:
      type: object
      description: A meld and its worth.
      required:
      - kind
      - points
      - name
      properties:
        kind:
          $ref: '#/components/schemas/MeldKind'
        length:
          type:
          - integer
          - 'null'
          format: int32
          description: Of a run.
          minimum: 0
        name:
          $ref: '#/components/schemas/Sentence'
        points:
          type: integer
          format: int32
        rank:
          oneOf:
          - $ref: '#/components/schemas/Rank'
            description: Of a four.
          - type: 'null'
    MeldKind:
      type: string
      description: Cards in sequence in one suit, or four of a rank.
      enum:
      - run
      - four
    MeldRecord:
      type: object
      description: As announced, the beaten ones too.
      required:
      - runs
      - fours
      - belas
      properties:
        belas:
          type: integer
          format: int32
          minimum: 0
        fours:
          type: integer
          format: int32
          minimum: 0
        runs:
          type: integer
          format: int32
          minimum: 0
    MeldStep:
      type: object
      description: 'A meld as it is announced: its `cards`, or its `kind` with `length` or `rank`, or `bela`.'
      required:
      - seat
      properties:
        bela:
          type:
          - boolean
          - 'null'
          description: King and queen of trumps, in place of a meld.
        cards:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
        dealer:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Default: whose turn it is. The first step settles it.'
          minimum: 0
        declarer:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        doubled:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        kind:
          oneOf:
          - $ref: '#/components/schemas/MeldKind'
          - type: 'null'
        length:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Of a run: how many cards.'
          minimum: 0
        number:
          type:
          - integer
          - 'null'
          format: int32
          description: The round this phone believes it is writing.
          minimum: 0
        points_bid:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
        rank:
          oneOf:
          - $ref: '#/components/schemas/Rank'
            description: 'Of a four: its rank.'
          - type: 'null'
        row:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        seat:
          type: integer
          format: int32
          description: Who announces it.
          minimum: 0
        step:
          type:
          - integer
          - 'null'
          format: int32
          description: The step this phone believes it is writing, counted from 1 in each round.
          minimum: 0
        suit:
          oneOf:
          - $ref: '#/components/schemas/Suit'
            description: 'Of a run: its suit.'
          - type: 'null'
        top:
          oneOf:
          - $ref: '#/components/schemas/Rank'
            description: 'Of a run: its highest card.'
          - type: 'null'
        tricks_bid:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        trump:
          oneOf:
          - $ref: '#/components/schemas/Trump'
            description: Where no bids settle it. Once in a round is enough.
          - type: 'null'
      additionalProperties: false
      example:
        cards:
        - SQ
        - SK
        - SA
        number: 1
        seat: 2
        step: 6
    Name:
      type: string
      description: One line of text. Spaces around it are dropped.
      example: Müller
      maxLength: 100
      minLength: 1
    NamedTable:
      type: object
      required:
      - kind
      - id
      - name
      properties:
        id:
          $ref: '#/components/schemas/ClosingId'
        kind:
          $ref: '#/components/schemas/TableKind'
        name:
          type: string
          description: As it was at the time.
    NewClub:
      allOf:
      - type: object
        required:
        - name
        properties:
          house_rules:
            type: object
            description: By game, the options that new matches take unless they give their own.
            additionalProperties:
              $ref: '#/components/schemas/Options'
            propertyNames:
              type: string
          name:
            $ref: '#/components/schemas/Name'
          time_zone:
            type:
            - string
            - 'null'
            description: An IANA name. It decides on which day a match was played. UTC unless given.
        additionalProperties: false
      - type: object
        properties:
          house_rules:
            description: By game, the options that new matches take unless they give their own.
      examples:
      - name: Jassclub Rössli
        time_zone: Europe/Zurich
    NewDispute:
      type: object
      description: An objection to a round.
      required:
      - reason
      properties:
        evidence:
          oneOf:
          - $ref: '#/components/schemas/Round'
            description: What the table remembers of the round. It may have gaps, and may contradict the record.
          - type: 'null'
        reason:
          type: string
          example: Daan trumped the first trick although he had a spade.
      additionalProperties: false
    NewEntrant:
      type: object
      required:
      - players
      properties:
        filler:
          type:
          - boolean
          - 'null'
          description: Plays only where a table would otherwise be short, and is not ranked.
        namesake:
          type:
          - boolean
          - 'null'
          description: 'Where a name is an entrant''s already, this is another person: `Name (2)`, until renamed.'
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerChoice'
          description: One, or two in a tournament of fixed pairs.
        present:
          type:
          - boolean
          - 'null'
          description: '`false` for someone who has signed up and not yet come.'
      additionalProperties: false
    NewEntrants:
      type: object
      required:
      - entrants
      properties:
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/NewEntrant'
          maxItems: 500
      additionalProperties: false
      examples:
      - entrants:
        - players:
          - name: Müller
        - players:
          - name: Vreni
    NewInvitation:
      type: object
      properties:
        days:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How long the code is valid: 14 days unless given.'
          maximum: 366
          minimum: 1
        role:
          oneOf:
          - $ref: '#/components/schemas/ClubRole'
            description: |-
              `member` unless given. Such a code admits any number of people; a code for another role
              admits one, and only an owner makes it.
          - type: 'null'
      additionalProperties: false
    NewMatch:
      allOf:
      - type: object
        required:
        - game
        - players
        properties:
          club:
            oneOf:
            - $ref: '#/components/schemas/ClubId'
            - type: 'null'
          first_dealer:
            type: integer
            format: int32
            minimum: 0
          follows:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: |-
                The match that this table has just ended. Its members, join code and watch links come
                along, and a name that has played this evening is the same player.
            - type: 'null'
          game:
            type: string
          id:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: A UUID made by the phone, which makes the request safe to send again.
            - type: 'null'
          options:
            oneOf:
            - $ref: '#/components/schemas/Options'
              description: House rules; the club's, then the game's defaults fill in the rest.
            - type: 'null'
          played_at:
            oneOf:
            - $ref: '#/components/schemas/Timestamp'
              description: Now, unless given.
            - type: 'null'
          players:
            type: array
            items:
              $ref: '#/components/schemas/PlayerChoice'
            description: By seat, in playing order.
          rounds:
            type: array
            items:
              $ref: '#/components/schemas/Round'
            description: 'Rounds that were played offline: all are stored, or none.'
          totals:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'By side, in place of `rounds`: the final totals of an old match.'
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: The side that won an old match. Without `totals` it counts for wins and ratings only.
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          options:
            description: House rules; the club's, then the game's defaults fill in the rest.
      description: Absent fields are not serialized, so that a field added later leaves old request hashes valid.
      examples:
      - game: klaberjass
        players:
        - name: Müller
        - name: Bjørn
    NewPlayer:
      type: object
      required:
      - name
      properties:
        name:
          $ref: '#/components/schemas/Name'
        namesake:
          type:
          - boolean
          - 'null'
          description: Another person than the player who has this name. The new one is `Name (2)` until renamed.
      additionalProperties: false
    NewRuling:
      type: object
      description: A referee's decision on a dispute.
      required:
      - decision
      - reason
      properties:
        decision:
          $ref: '#/components/schemas/RulingKind'
        points:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            With `penalty`: the points to take off. A negative number gives back points that an earlier
            penalty on this round took.
        reason:
          type: string
          example: The spade in trick 4 proves the renege in trick 1.
        round:
          oneOf:
          - $ref: '#/components/schemas/Round'
            description: |-
              With `correct`: the round as it should have been written. With `forfeit` of the deal being
              played: its contract, where neither its steps nor the evidence tell it.
          - type: 'null'
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `forfeit` and `penalty`: the offender.'
          minimum: 0
        totals:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: 'With `correct` on a paper sheet, in place of `round`: the totals, by side.'
      additionalProperties: false
    NewSeason:
      type: object
      description: Both days are included, and are those of the club's time zone.
      required:
      - name
      - from
      - to
      properties:
        from:
          $ref: '#/components/schemas/Day'
        name:
          $ref: '#/components/schemas/Name'
        to:
          $ref: '#/components/schemas/Day'
      additionalProperties: false
      examples:
      - from: 2025-10-01
        name: Winter 2025/26
        to: 2026-03-31
    NewSignUpEntry:
      type: object
      required:
      - token
      - key
      - names
      properties:
        key:
          type: string
          format: uuid
          description: 'Your secret: a random UUID. The same names under the same key count once.'
        names:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: One, or in a tournament of pairs two. A single there is given a partner.
          maxItems: 2
          minItems: 1
        token:
          type: string
      additionalProperties: false
    NewTournament:
      allOf:
      - type: object
        required:
        - name
        properties:
          day:
            oneOf:
            - $ref: '#/components/schemas/Day'
              description: Today in the club's time zone, unless given.
            - type: 'null'
          draw:
            oneOf:
            - $ref: '#/components/schemas/DrawMethod'
            - type: 'null'
          entrants_from:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/TournamentSource'
          entrants_not_in:
            oneOf:
            - $ref: '#/components/schemas/TournamentId'
            - type: 'null'
          format:
            oneOf:
            - $ref: '#/components/schemas/TournamentFormat'
              description: |-
                Default: drawn partners, or singles in a game without partners. A league, pools, a knock-out
                and a rotation have fixed pairs.
            - type: 'null'
          game:
            type:
            - string
            - 'null'
            description: |-
              In place of a `preset`, or with one that takes `any_game`. A later stage has the game, the
              options and the format of its first source, unless they are given.
          knockout:
            oneOf:
            - $ref: '#/components/schemas/Knockout'
            - type: 'null'
          league:
            type:
            - boolean
            - 'null'
            description: |-
              Everyone meets everyone once: fixed pairs, or singles in a game for two. It is ranked by
              average unless `ranking` says otherwise, and the entrants decide the number of sessions.
              In `pools` everyone meets everyone unless this is `false`, and points rank.
          meeting:
            oneOf:
            - $ref: '#/components/schemas/TournamentMeeting'
            - type: 'null'
          name:
            $ref: '#/components/schemas/Name'
          next_stage_name:
            oneOf:
            - $ref: '#/components/schemas/Name'
              description: The name of the knock-out that follows, with the preset `pools_then_knockout`.
            - type: 'null'
          options:
            $ref: '#/components/schemas/Options'
            description: House rules; the preset's, the club's and the game's defaults fill in the rest.
          planned_sessions:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Default: the preset''s, or 3.'
            maximum: 24
            minimum: 1
          pools:
            type:
            - integer
            - 'null'
            format: int32
            maximum: 100
            minimum: 0
          pools_by_lot:
            type:
            - boolean
            - 'null'
          preset:
            oneOf:
            - $ref: '#/components/schemas/TournamentPresetId'
            - type: 'null'
          ranking:
            $ref: '#/components/schemas/RankingChange'
          series:
            oneOf:
            - $ref: '#/components/schemas/SeriesId'
              description: It becomes the last part of this series.
            - type: 'null'
          session_lengths:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
        additionalProperties: false
      - type: object
        properties:
          options:
            description: House rules; the preset's, the club's and the game's defaults fill in the rest.
      description: '`TournamentTerms` explains the fields that have no words here.'
      examples:
      - name: Preisjassen
        preset: swiss_schieber
    NewTournamentPenalty:
      type: object
      required:
      - entrant
      - points
      - reason
      properties:
        entrant:
          type: integer
          format: int32
          description: A start number.
          minimum: 0
        points:
          type: integer
          format: int32
          maximum: 10000
          minimum: 1
        reason:
          type: string
      additionalProperties: false
      examples:
      - entrant: 1
        points: 50
        reason: Talked across the table
    Note:
      type: object
      description: Something that the table should know, and that changes no score.
      required:
      - code
      - text
      properties:
        code:
          type: string
          example: house_rule_decides
        text:
          $ref: '#/components/schemas/Sentence'
    Noticed:
      type: string
      description: While the cards were dealt, before the trick was turned over, or after that.
      enum:
      - while_dealing
      - at_once
      - later
    Office:
      type: string
      description: In what capacity someone rules. What one office has decided, no lower one changes.
      enum:
      - host
      - referee
      - club
    OfflineQueue:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/QueueItem'
          description: Oldest first; at most 200, for at most 20 matches.
          maxItems: 200
      additionalProperties: false
      examples:
      - items:
        - action: record_round
          body:
            card_points:
            - 92
            - null
            declarer: 0
            last_trick: 0
            number: 1
            trump: H
          match: 0198c5f2-7b1e-7c3a-9d42-6f0e8a1b2c3d
    OpenDispute:
      type: object
      required:
      - match
      - dispute
      properties:
        dispute:
          $ref: '#/components/schemas/Dispute'
        match:
          $ref: '#/components/schemas/MatchSummary'
    OpenDisputePage:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OpenDispute'
        next_cursor:
          type:
          - string
          - 'null'
          description: '`null` on the last page.'
    OptionDescription:
      type: object
      description: A house rule.
      required:
      - name
      - label
      - help
      - kind
      - default
      - choices
      properties:
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
          description: |-
            The values of a `choice`, the items of an `order` or of `several`, the keys of `numbers`, or
            the contracts of `rows`.
        default:
          description: '`null` where it is not set by default.'
        excludes:
          type:
          - string
          - 'null'
          description: 'Another option that has no meaning once this one is set: send one of the two.'
        help:
          $ref: '#/components/schemas/Sentence'
        kind:
          $ref: '#/components/schemas/OptionKind'
        label:
          $ref: '#/components/schemas/Sentence'
        max:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Of a `number`, of each of `numbers`, or of a factor in `rows`: the most.'
        min:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Of a `number`, of each of `numbers`, or of a factor in `rows`: the least.'
        name:
          type: string
          example: target
    OptionKind:
      type: string
      description: |-
        An integer, a boolean, one of `choices`, a list of all `choices`, an integer for each, a list of
        any of them, or a list of `{contract, factor}`.
      enum:
      - number
      - switch
      - choice
      - order
      - numbers
      - several
      - rows
    Options:
      type: object
      description: House rules by name. `Game::new` checks them, and `Game::options` gives the complete set.
      additionalProperties: {}
      propertyNames:
        type: string
    Outcome:
      type: string
      description: How the round ended. `played` belongs to a game whose declarer cannot fail.
      enum:
      - made
      - failed
      - tied
      - passed
      - forfeited
      - played
    Partners:
      type: string
      description: Who plays with player 1, where a sheet numbers four players.
      enum:
      - adjacent
      - opposite
    PasswordChange:
      type: object
      required:
      - current_password
      - new_password
      properties:
        current_password:
          type: string
        new_password:
          type: string
          example: a long pass phrase
          maxLength: 256
          minLength: 8
      additionalProperties: false
    Penalty:
      type: object
      description: |-
        Points that a ruling took off a side's total, or added where the lowest wins. They are no part
        of any round's score.
      required:
      - dispute
      - round
      - side
      - points
      properties:
        dispute:
          type: integer
          format: int32
          minimum: 0
        points:
          type: integer
          format: int32
          description: Negative where points were given back.
          example: 50
        round:
          type: integer
          format: int32
          description: The number of the round at which they come off.
          minimum: 0
        side:
          type: integer
          format: int32
          minimum: 0
    PenaltyId:
      type: string
      format: uuid
    Person:
      type: object
      required:
      - account
      properties:
        account:
          $ref: '#/components/schemas/AccountId'
        name:
          type:
          - string
          - 'null'
          description: |-
            The account's player in the club, once the claim is confirmed, or else its username. `null`
            for a guest, and for an account that has been deleted.
    PersonList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Person'
    Phase:
      type: string
      description: How far a round has come. `played` and `passed` rounds are ready to be closed.
      enum:
      - bidding
      - playing
      - played
      - passed
    Play:
      type: object
      description: A card that was played.
      required:
      - seat
      - card
      properties:
        bela:
          type: boolean
          description: King and queen of trumps were announced with it.
        card:
          $ref: '#/components/schemas/Card'
        seat:
          type: integer
          format: int32
          minimum: 0
    PlayStep:
      type: object
      description: A card as it falls.
      required:
      - card
      properties:
        bela:
          type: boolean
          description: The player announces king and queen of trumps with this card.
        card:
          $ref: '#/components/schemas/Card'
        dealer:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Default: whose turn it is. The first step settles it.'
          minimum: 0
        declarer:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        doubled:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        number:
          type:
          - integer
          - 'null'
          format: int32
          description: The round this phone believes it is writing.
          minimum: 0
        points_bid:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
        row:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Who plays it. Default: whose turn it is.'
          minimum: 0
        step:
          type:
          - integer
          - 'null'
          format: int32
          description: The step this phone believes it is writing, counted from 1 in each round.
          minimum: 0
        tricks_bid:
          type:
          - integer
          - 'null'
          format: int32
          description: Where no bids settle it. Once in a round is enough.
          minimum: 0
        trump:
          oneOf:
          - $ref: '#/components/schemas/Trump'
            description: Where no bids settle it. Once in a round is enough.
          - type: 'null'
      additionalProperties: false
      example:
        card: SA
        number: 1
        seat: 1
        step: 2
    PlayedTrick:
      allOf:
      - type: object
        properties:
          cards:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: The cards as played. A report does not repeat them.
          leader:
            type:
            - integer
            - 'null'
            format: int32
            description: The seat that led.
            minimum: 0
          points:
            type:
            - integer
            - 'null'
            format: int32
            description: With the bonus for the last trick, and without a multiplier.
          roem:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Klaverjas: the roem that lies in it.'
          winner:
            type:
            - integer
            - 'null'
            format: int32
            description: The seat that took it.
            minimum: 0
      - type: object
        properties:
          cards:
            description: The cards as played. A report does not repeat them.
      description: A trick replayed. What the evidence leaves open is absent.
    PlayerChange:
      type: object
      description: What is left out stays as it is.
      properties:
        archived:
          type:
          - boolean
          - 'null'
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
      additionalProperties: false
      examples:
      - name: Hans Müller
    PlayerChoice:
      type: object
      description: Either a `name` or an `id`. In a club, a known name is that player and another is a new one.
      properties:
        id:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: A player of the club or, outside clubs, of one of your earlier matches.
          - type: 'null'
        name:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
      additionalProperties: false
    PlayerClaim:
      type: object
      properties:
        account:
          oneOf:
          - $ref: '#/components/schemas/AccountId'
            description: |-
              You, unless an owner or secretary names another member. Their claim, for themselves or for
              the member who has the player already, is a confirmed one.
          - type: 'null'
      additionalProperties: false
    PlayerId:
      type: string
      format: uuid
    PlayerMerge:
      type: object
      required:
      - into
      properties:
        into:
          $ref: '#/components/schemas/PlayerId'
          description: The player that stays.
      additionalProperties: false
    PlayerName:
      type: object
      required:
      - id
      - name
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
    PlayerRating:
      type: object
      description: Weng and Lin's, from all matches up to the end of the period.
      required:
      - rating
      - rating_change
      - uncertainty
      properties:
        rating:
          type: number
          format: double
          description: Everyone starts at 25.
        rating_change:
          type: number
          format: double
          description: Within the period.
        uncertainty:
          type: number
          format: double
          description: Starts at 8.33, and falls with every match.
    PlayerRecord:
      allOf:
      - $ref: '#/components/schemas/MatchTally'
      - $ref: '#/components/schemas/PlayerRating'
      - type: object
        required:
        - player
        - rounds
        - contracts
        - melds
        - partners
        - opponents
        - ratings
        properties:
          contracts:
            type: array
            items:
              $ref: '#/components/schemas/ContractRecord'
            description: For each trump that the player has declared.
          melds:
            $ref: '#/components/schemas/MeldRecord'
          opponents:
            type: array
            items:
              $ref: '#/components/schemas/SharedRecord'
            description: The most often met first. Won means placed ahead of that opponent.
          partners:
            type: array
            items:
              $ref: '#/components/schemas/SharedRecord'
            description: 'The best first: by wins less losses together.'
          player:
            $ref: '#/components/schemas/ClubPlayer'
          ratings:
            type: array
            items:
              $ref: '#/components/schemas/RatingPoint'
            description: After each match; evenly thinned to 500 where there are more.
          rounds:
            type: integer
            format: int32
            description: The rounds that count. A match kept as totals has none.
            minimum: 0
    Preset:
      allOf:
      - type: object
        required:
        - id
        - name
        - options
        properties:
          id:
            type: string
          name:
            $ref: '#/components/schemas/Sentence'
          options:
            $ref: '#/components/schemas/Options'
      - type: object
        properties:
          options: {}
      description: A common way to play, as the options to send.
    Problem:
      type: object
      required:
      - type
      - title
      - status
      - code
      - detail
      - errors
      properties:
        code:
          type: string
          description: What a program goes by. Codes never change, and more may be added.
        detail:
          type: string
          description: What is wrong, in the language that `Accept-Language` asks for.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        findings:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Finding'
          description: What the referee found, where that is why a round was refused.
        match:
          oneOf:
          - $ref: '#/components/schemas/Match'
            description: The match as it stands, after a conflict or a stale `If-Match`.
          - type: 'null'
        status:
          type: integer
          format: int32
          minimum: 0
        title:
          type: string
        type:
          type: string
      examples:
      - code: invalid_field
        detail: game is missing.
        errors:
        - detail: game is missing.
          pointer: /game
        status: 422
        title: Unprocessable Entity
        type: urn:jasskeeper:problem:invalid_field
    PromiseDescription:
      type: object
      description: What goes into `tricks_bid`, `points_bid` or `predictions`.
      required:
      - kind
      - bids
      - factors
      - hidden
      properties:
        bids:
          type: array
          items:
            type: integer
            format: int32
          description: What can be bid, rising; the last promises every trick. Empty for a prediction.
        factors:
          type: array
          items:
            type: integer
            format: int32
          description: What the bid is multiplied by, for each value of `doubled`.
        hidden:
          type: boolean
          description: Whether the players learn each other's predictions only with the count.
        kind:
          $ref: '#/components/schemas/PromiseKind'
    PromiseKind:
      type: string
      enum:
      - tricks
      - points
      - prediction
    Proof:
      type: object
      description: A card that proves a finding, and how it is known.
      required:
      - card
      - source
      properties:
        card:
          $ref: '#/components/schemas/Card'
        source:
          $ref: '#/components/schemas/ProofSource'
        trick:
          type:
          - integer
          - 'null'
          format: int32
          description: The trick in which it fell, counted from 1.
          minimum: 0
    ProofSource:
      type: string
      description: 'The evidence that places a card: it was played, shown or announced, or no other was left.'
      enum:
      - tricks
      - hands
      - melds
      - bela
      - elimination
    QrRequest:
      type: object
      required:
      - text
      properties:
        text:
          type: string
          description: At most 500 bytes. Only the app knows the address under which its users reach the server.
          example: https://jass.example/#/join/7K2M-9QXD
          maxLength: 500
          minLength: 1
      additionalProperties: false
    Qualification:
      type: object
      description: How an entrant came from an earlier stage.
      required:
      - source
      - place
      - seed
      properties:
        place:
          type: integer
          format: int32
          minimum: 0
        pool:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        seed:
          type: integer
          format: int32
          description: From 1, the strongest.
          minimum: 0
        source:
          type: integer
          format: int32
          description: A position in `entrants_from`, from 0.
          minimum: 0
    Question:
      type: object
      description: The question to the table that is likeliest to settle the matter.
      required:
      - text
      - answers
      properties:
        answers:
          type: array
          items:
            $ref: '#/components/schemas/Answer'
          description: Those that the evidence leaves possible.
        text:
          $ref: '#/components/schemas/Sentence'
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
          description: The tricks that it is about, as they lie in the piles.
    QueueAction:
      type: string
      description: The operation of the same name.
      enum:
      - create_match
      - record_round
      - record_bid
      - record_meld
      - record_play
      - undo_steps
      - correct_round
      - strike_round
      - enter_totals
      - open_dispute
      - abandon_match
      - resume_match
    QueueBody:
      allOf:
      - type: object
        properties:
          club:
            oneOf:
            - $ref: '#/components/schemas/ClubId'
            - type: 'null'
          first_dealer:
            type: integer
            format: int32
            minimum: 0
          follows:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: |-
                The match that this table has just ended. Its members, join code and watch links come
                along, and a name that has played this evening is the same player.
            - type: 'null'
          game:
            type: string
          id:
            oneOf:
            - $ref: '#/components/schemas/MatchId'
              description: A UUID made by the phone, which makes the request safe to send again.
            - type: 'null'
          options:
            oneOf:
            - $ref: '#/components/schemas/Options'
              description: House rules; the club's, then the game's defaults fill in the rest.
            - type: 'null'
          played_at:
            oneOf:
            - $ref: '#/components/schemas/Timestamp'
              description: Now, unless given.
            - type: 'null'
          players:
            type: array
            items:
              $ref: '#/components/schemas/PlayerChoice'
            description: By seat, in playing order.
          rounds:
            type: array
            items:
              $ref: '#/components/schemas/Round'
            description: 'Rounds that were played offline: all are stored, or none.'
          totals:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
          winner:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          all_tricks: {}
          bela: {}
          berg:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Schieber with strokes: a seat of the side that claimed the Berg first.'
            minimum: 0
          bids:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Bid'
            description: The auction, in order.
          card_points:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          dealer:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          dealer_unknown:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence without a `dealer`: assume none. That is the default with `recalled` or
              `piles_in_order`.
          declarer:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          doubled:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          forfeit:
            oneOf:
            - $ref: '#/components/schemas/Forfeit'
              description: The offence that ended the round.
            - type: 'null'
          hands:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                oneOf:
                - $ref: '#/components/schemas/Card'
                - type: 'null'
            description: 'Evidence: the cards by seat as play began. A hand or a card may be `null`.'
          irregularities:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Irregularity'
            description: 'Evidence: mishaps that the table saw.'
          kept_points:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              With `forfeit`, where offenders keep their earlier tricks: the points in those. Not
              needed where `tricks` show the offence.
          last_trick:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took the last trick.
            minimum: 0
          melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Every meld that was announced, the beaten ones too.
          mixed_within_tricks:
            type:
            - boolean
            - 'null'
            description: 'With `piles_in_order`: the cards within a trick may be out of order.'
          more_bela:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'In `all_trumps`, where each suit has a Belote: a seat for each one after `bela`.'
          number:
            type:
            - integer
            - 'null'
            format: int32
            description: The round this phone believes it is writing.
            minimum: 0
          out_of_order:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: 'With `piles_in_order`: a card of each piled trick that was not played as it lies.'
          pile_ends_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: |-
              With `piles_in_order`: the sides whose piles the table has confirmed to run as
              given. A question's answer sets it.
          pile_sides_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'With `piles_in_order`: the sides whose piles the table has confirmed to be theirs.'
          piles:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                $ref: '#/components/schemas/Card'
            description: The cards each side took, in any order. One side may be `null`.
          piles_in_order:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence: each pile lists its tricks in the order taken, and each trick's cards as
              played. Piles that are all given and hold too few tricks are a deal that was stopped.
          points: {}
          points_bid:
            type:
            - integer
            - 'null'
            format: int32
          predictions:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: 'Differenzler: what each side said it would count.'
          recalled:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Recalled'
            description: 'Evidence: tricks and cards whose trick number is unknown.'
          roem:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'Klaverjas: each side''s roem, stuk included. Not needed with `tricks`.'
          row:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          set_aside:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: The two cards that stayed out of play.
          set_aside_points:
            type:
            - integer
            - 'null'
            format: int32
            description: The worth of the cards that stayed out of play.
          style:
            oneOf:
            - $ref: '#/components/schemas/KlaverjasStyle'
              description: 'Klaverjas, where the options name no `style`: the one that the table plays.'
            - type: 'null'
          talon:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          told_by:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Evidence in a dispute: the seat of the player whose account it is, by their own word.'
            minimum: 0
          trick_points:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: With the last trick. One side may be sent as `null`.
          tricks: {}
          tricks_bid:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          tricks_won:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
            description: How many tricks each side took. One side may be sent as `null`.
          trump:
            oneOf:
            - $ref: '#/components/schemas/Trump'
            - type: 'null'
          unshown_melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Melds that were announced and could not be shown, where they go to the opponents.
          upcard:
            oneOf:
            - $ref: '#/components/schemas/Card'
            - type: 'null'
          went_out:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Where a match can end in mid-deal: a seat of the side that claimed the target first.'
            minimum: 0
          call:
            $ref: '#/components/schemas/AuctionCall'
          seat:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          step:
            type:
            - integer
            - 'null'
            format: int32
            description: The step this phone believes it is writing, counted from 1 in each round.
            minimum: 0
          cards:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
          kind:
            oneOf:
            - $ref: '#/components/schemas/MeldKind'
            - type: 'null'
          length:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Of a run: how many cards.'
            minimum: 0
          rank:
            oneOf:
            - $ref: '#/components/schemas/Rank'
              description: 'Of a four: its rank.'
            - type: 'null'
          suit:
            oneOf:
            - $ref: '#/components/schemas/Suit'
              description: 'Of a run: its suit.'
            - type: 'null'
          top:
            oneOf:
            - $ref: '#/components/schemas/Rank'
              description: 'Of a run: its highest card.'
            - type: 'null'
          card:
            $ref: '#/components/schemas/Card'
          reason:
            type:
            - string
            - 'null'
          replaces_rounds:
            type: boolean
            description: Strikes the rounds that have been written, as when a phone died and the table went on on paper.
          evidence:
            oneOf:
            - $ref: '#/components/schemas/Round'
              description: What the table remembers of the round. It may have gaps, and may contradict the record.
            - type: 'null'
      - type: object
        properties:
          options:
            description: House rules; the club's, then the game's defaults fill in the rest.
          card_points:
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          predictions:
            description: 'Differenzler: what each side said it would count.'
          talon:
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          trick_points:
            description: With the last trick. One side may be sent as `null`.
          tricks_won:
            description: How many tricks each side took. One side may be sent as `null`.
      description: The body of the item's operation, which is one of `NewMatch`, `Round`, `BidStep`, `MeldStep`, `PlayStep`, `RoundCorrection`, `ChangeReason`, `FinalTotals`, `NewDispute`. Give only that one's fields; the others may be `null` or `[]`.
    QueueItem:
      type: object
      required:
      - action
      - match
      properties:
        action:
          $ref: '#/components/schemas/QueueAction'
        body:
          oneOf:
          - $ref: '#/components/schemas/QueueBody'
          - type: 'null'
        idempotency_key:
          type:
          - string
          - 'null'
          description: As `Idempotency-Key`. The operation's own route knows the same key.
          maxLength: 255
          minLength: 1
        if_match:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            For `correct_round`, `strike_round`, `enter_totals`, and optional for `undo_steps` and
            `abandon_match`: the last `version` that the server showed you, or 0 for a match that this
            queue creates. What earlier items of the queue write does not make it stale.
          minimum: 0
        match:
          $ref: '#/components/schemas/MatchId'
          description: For `create_match`, the new match's `id`.
        number:
          type:
          - integer
          - 'null'
          format: int32
          description: The round, for `correct_round`, `strike_round` and `open_dispute`.
          minimum: 0
        step:
          type:
          - integer
          - 'null'
          format: int32
          description: For `undo_steps`.
          minimum: 0
      additionalProperties: false
    QueueReply:
      type: object
      required:
      - results
      - matches
      properties:
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: |-
            The queue's matches as they now stand, unless you cannot see them. Empty with
            `Prefer: return=minimal`. Beyond some 3,000 rounds in one reply, further matches are left
            out, here and in conflicts: get each by itself.
        results:
          type: array
          items:
            $ref: '#/components/schemas/QueueResult'
          description: One for each item, in their order.
    QueueResult:
      type: object
      required:
      - status
      properties:
        problem:
          oneOf:
          - $ref: '#/components/schemas/Problem'
            description: Why it failed. Pointers are relative to the item's `body`; a conflict has the `match`.
          - type: 'null'
        status:
          type: integer
          format: int32
          description: What the operation's own route would have answered, or 424 for an item that was held back.
          minimum: 0
        version:
          type:
          - integer
          - 'null'
          format: int64
          description: Of the match after this item, where it succeeded.
    Rank:
      type: string
      description: A rank, in the order of runs. Banner is `10`, Unter `J` and Ober `Q`.
      enum:
      - '6'
      - '7'
      - '8'
      - '9'
      - '10'
      - J
      - Q
      - K
      - A
    RankBy:
      type: string
      description: What the ranking goes by first. By `average`, sitting out and a missed session count for nothing.
      enum:
      - points
      - wins
      - average
      - match_points
    RankMove:
      type: object
      required:
      - players
      properties:
        from:
          type:
          - integer
          - 'null'
          description: '`null` for a new row.'
          minimum: 0
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
        to:
          type:
          - integer
          - 'null'
          description: '`null` for a row that is gone.'
          minimum: 0
    RankingChange:
      allOf:
      - type: object
        properties:
          all_tricks:
            type:
            - boolean
            - 'null'
          best:
            type:
            - integer
            - 'null'
            format: int32
            description: 0 for all sessions.
            maximum: 24
            minimum: 0
          by:
            oneOf:
            - $ref: '#/components/schemas/RankBy'
            - type: 'null'
          drop_worst:
            type:
            - boolean
            - 'null'
          excused_points:
            oneOf:
            - $ref: '#/components/schemas/AbsencePoints'
            - type: 'null'
          match_points:
            oneOf:
            - $ref: '#/components/schemas/MatchPoints'
              description: Where they are first given, the ranking goes by them unless `by` is given too.
            - type: 'null'
          min_played:
            type:
            - integer
            - 'null'
            format: int32
            description: 0 for no minimum.
            maximum: 24
            minimum: 0
          missed_points:
            oneOf:
            - $ref: '#/components/schemas/AbsencePoints'
            - type: 'null'
          sit_out_all_tricks:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          sit_out_outcome:
            oneOf:
            - $ref: '#/components/schemas/TableOutcome'
            - type: 'null'
          sit_out_points:
            type:
            - integer
            - 'null'
            format: int32
            description: '`null` for the session''s average.'
            maximum: 100000
            minimum: 0
          tie_breaks:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/RankingCriterion'
        additionalProperties: false
      - type: object
        properties:
          tie_breaks: {}
      description: |-
        What is left out stays as it is, and `null` removes points that were set. `RankingRules`
        explains the fields.
    RankingCriterion:
      type: string
      description: |-
        Over the counted sessions: `points` after penalties, `wins` with a draw as half, `match_points`,
        the `difference` to the opponents, the `best_session` and the `average`. Over all sessions: the
        points of `all_sessions`, `games_won`, deals with `all_tricks`, wins less losses `head_to_head`
        among those who are level, and what the `opponents` have of the ranking's first measure. The
        `lot` is drawn by the program, unless one is entered.
      enum:
      - points
      - wins
      - difference
      - best_session
      - average
      - match_points
      - head_to_head
      - opponents
      - all_sessions
      - games_won
      - all_tricks
      - lot
    RankingRules:
      type: object
      description: How a tournament is ranked.
      properties:
        all_tricks:
          type: boolean
          description: Deals with all tricks are counted, and have a ranking of their own.
          default: false
        best:
          type:
          - integer
          - 'null'
          format: int32
          description: Only so many of each entrant's sessions count. It goes before `drop_worst`.
          default: null
          minimum: 1
        by:
          $ref: '#/components/schemas/RankBy'
          default: points
        drop_worst:
          type: boolean
          description: Leaves out each entrant's worst session, from the second session on.
          default: false
        excused_points:
          oneOf:
          - $ref: '#/components/schemas/AbsencePoints'
            description: 'The score for a session that was missed with notice. Default: `missed_points`.'
          - type: 'null'
          default: null
        match_points:
          oneOf:
          - $ref: '#/components/schemas/MatchPoints'
          - type: 'null'
          default: null
        min_played:
          type:
          - integer
          - 'null'
          format: int32
          description: Entrants who have played fewer sessions stand behind all the others.
          default: null
          minimum: 0
        missed_points:
          oneOf:
          - $ref: '#/components/schemas/AbsencePoints'
            description: 'The score for a missed session. Without it: 0, or where the lowest wins the session''s worst.'
          - type: 'null'
          default: null
        sit_out_all_tricks:
          type:
          - integer
          - 'null'
          format: int32
          description: How many of those sitting out is worth.
          default: null
          minimum: 0
        sit_out_outcome:
          $ref: '#/components/schemas/TableOutcome'
          default: draw
        sit_out_points:
          type:
          - integer
          - 'null'
          format: int32
          description: 'The score for sitting out. Without it: the average of that session''s finished tables.'
          default: null
          example: 942
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/RankingCriterion'
          description: |-
            Tried in order on entrants who are level. Those still level share a rank, unless a lot is
            entered for them.
          default:
          - points
          - wins
          - difference
          - best_session
      additionalProperties: false
    RatingPoint:
      type: object
      required:
      - played_at
      - rating
      - uncertainty
      properties:
        played_at:
          $ref: '#/components/schemas/Timestamp'
        rating:
          type: number
          format: double
        uncertainty:
          type: number
          format: double
    Recalled:
      allOf:
      - type: object
        properties:
          after:
            type:
            - integer
            - 'null'
            format: int32
            description: The index of an item that lay in an earlier trick.
            minimum: 0
          before:
            type:
            - integer
            - 'null'
            format: int32
            description: The index of an item that lay in a later trick.
            minimum: 0
          between:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: The first and the last trick that it can have been, counted from 1.
            maxItems: 2
            minItems: 2
          card:
            oneOf:
            - $ref: '#/components/schemas/Card'
              description: One card, at any place in its trick.
            - type: 'null'
          cards:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: A trick, from its lead on. A card may be `null` and the list may stop early.
          leader:
            type:
            - integer
            - 'null'
            format: int32
            description: 'With `cards`: the seat that led.'
            minimum: 0
          seat:
            type:
            - integer
            - 'null'
            format: int32
            description: 'With `card`: the seat that played it.'
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          cards:
            description: A trick, from its lead on. A card may be `null` and the list may stop early.
      description: 'Something that somebody remembers: a trick, as `cards`, or a single `card`.'
      example:
        after: 0
        card: S10
        seat: 1
    RecentChange:
      type: object
      required:
      - match
      - entry
      - by
      properties:
        by:
          $ref: '#/components/schemas/Person'
        entry:
          $ref: '#/components/schemas/LedgerEntry'
        match:
          $ref: '#/components/schemas/MatchSummary'
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
          description: Those whom the entry gives a seat or takes one from, unless they have been deleted since.
    RecentChanges:
      type: object
      required:
      - unconfirmed
      - items
      - acts
      properties:
        acts:
          type: array
          items:
            $ref: '#/components/schemas/ClubAct'
          description: |-
            Closings, changes to closed tables, and tournaments' penalties. Newest first; a page holds
            `limit` of these and `items` together.
        items:
          type: array
          items:
            $ref: '#/components/schemas/RecentChange'
          description: Newest first.
        next_cursor:
          type:
          - string
          - 'null'
          description: '`null` on the last page.'
        unconfirmed:
          type: array
          items:
            $ref: '#/components/schemas/MatchSummary'
          description: The oldest 100 results that wait to be confirmed.
    Recovery:
      type: object
      required:
      - recovery_code
      properties:
        guest_refresh_token:
          type:
          - string
          - 'null'
          description: 'As when logging in: the account takes over this guest''s matches and clubs.'
        password:
          type:
          - string
          - 'null'
          description: |-
            Takes the place of a forgotten one, signs every other device out, and ends every code, this
            one too. The same request is still safe to send again.
          example: a long pass phrase
          maxLength: 256
          minLength: 8
        recovery_code:
          type: string
          description: Letter case, hyphens and spaces do not matter.
          example: 7K2M-9QXD-4TBW-H0CE-R8NZ
      additionalProperties: false
    RecoveryCode:
      type: object
      required:
      - recovery_code
      properties:
        recovery_code:
          type: string
          description: Letter case, hyphens and spaces do not matter.
          example: 7K2M-9QXD-4TBW-H0CE-R8NZ
      additionalProperties: false
    RecoveryCodeRequest:
      type: object
      properties:
        password:
          type:
          - string
          - 'null'
          description: Needed where the account has one, unless this device signed in within the last ten minutes.
      additionalProperties: false
    RefereeChange:
      type: string
      enum:
      - proposed
      - withdrawn
      - appointed
      - dismissed
    RefereeRequest:
      allOf:
      - type: object
        required:
        - game
        - round
        properties:
          claimed_score:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: By side, what the table wrote down.
          game:
            type: string
          options:
            oneOf:
            - $ref: '#/components/schemas/Options'
              description: House rules; the game's defaults fill in the rest.
            - type: 'null'
          players:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Name'
            description: By seat, for the sentences to use. Without names they count seats and sides from 0.
            maxItems: 4
          round:
            $ref: '#/components/schemas/Round'
          seats:
            type:
            - integer
            - 'null'
            format: int32
            description: The number of players, where a game has several.
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          options:
            description: House rules; the game's defaults fill in the rest.
      examples:
      - game: schieber
        round:
          dealer: 3
          tricks:
          - cards:
            - SA
            - C6
            - S7
            - S8
          - cards:
            - SK
            - S9
            - S10
            - SJ
          trump: H
    RefreshRequest:
      type: object
      required:
      - refresh_token
      properties:
        refresh_token:
          type: string
      additionalProperties: false
    Remedy:
      type: string
      description: |-
        The card back in its hand, a new deal by the same dealer, a forfeit by the finding's `seat`, a
        warning, or the remaining tricks to that seat's opponents.
      enum:
      - take_back
      - redeal
      - forfeit
      - warning
      - lose_the_rest
    Replaced:
      type: object
      description: A value before and after.
      required:
      - from
      - to
      properties:
        from:
          type: string
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: Of a player.
          minimum: 0
        to:
          type: string
    Report:
      allOf:
      - type: object
        required:
        - verdict
        - findings
        - tricks
        - lines
        - unchecked
        properties:
          card_points:
            type: array
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: 'By side: the worth of its pile without the last trick, where the piles show it.'
          findings:
            type: array
            items:
              $ref: '#/components/schemas/Finding'
            description: Bids first, then cards in order of play, then claims and sums.
          lines:
            type: array
            items:
              $ref: '#/components/schemas/ScoreLine'
            description: The reasons for `score`.
          meld_contest:
            oneOf:
            - $ref: '#/components/schemas/MeldContest'
              description: Whose melds count, in a round that has no `score` yet.
            - type: 'null'
          needed:
            type: array
            items:
              $ref: '#/components/schemas/Note'
            description: What further evidence would settle the rest. Each `code` is the field to add.
          outcome:
            oneOf:
            - $ref: '#/components/schemas/Outcome'
              description: How the round ended, where the evidence settles it.
            - type: 'null'
          question:
            oneOf:
            - $ref: '#/components/schemas/Question'
              description: The first of `needed`, where that is a question with a few possible answers.
            - type: 'null'
          score:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: The score as played, by side, where the evidence settles it.
          suspicions:
            type: array
            items:
              $ref: '#/components/schemas/Finding'
            description: |-
              What would be a fault if the piles lie as they were played, or under a style that nobody
              chose. They accuse nobody. The first answer of the `question` proves them.
          tricks:
            type: array
            items:
              $ref: '#/components/schemas/PlayedTrick'
          unchecked:
            type: array
            items:
              type: string
            description: The fields whose claims the evidence cannot test, such as `bela` or `claimed_score`.
          verdict:
            $ref: '#/components/schemas/Verdict'
      - type: object
        properties:
          card_points:
            description: 'By side: the worth of its pile without the last trick, where the piles show it.'
      description: The referee's answer.
    Review:
      type: object
      required:
      - reason
      properties:
        reason:
          type: string
          example: Hans ruled on his own case.
      additionalProperties: false
    RoleChange:
      type: object
      required:
      - role
      properties:
        role:
          $ref: '#/components/schemas/ClubRole'
      additionalProperties: false
    Round:
      allOf:
      - type: object
        properties:
          all_tricks:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took every trick. Zero points alone never mean zero tricks.
            minimum: 0
          bela:
            type:
            - integer
            - 'null'
            format: int32
            description: The seat that announced king and queen of trumps (Bela, Stöck, Belote, stuk).
            minimum: 0
          berg:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Schieber with strokes: a seat of the side that claimed the Berg first.'
            minimum: 0
          bids:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Bid'
            description: The auction, in order.
          card_points:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          dealer:
            type:
            - integer
            - 'null'
            format: int32
            description: 'The dealer''s seat. Default: whose turn it is, and 0 outside a match.'
            minimum: 0
          dealer_unknown:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence without a `dealer`: assume none. That is the default with `recalled` or
              `piles_in_order`.
          declarer:
            type:
            - integer
            - 'null'
            format: int32
            description: The declarer's seat. Not needed where `bids` settle it, or it changes no score.
            minimum: 0
          doubled:
            type:
            - integer
            - 'null'
            format: int32
            description: 1 where the bid was doubled, and 2 where it was redoubled.
            minimum: 0
          forfeit:
            oneOf:
            - $ref: '#/components/schemas/Forfeit'
              description: The offence that ended the round.
            - type: 'null'
          hands:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                oneOf:
                - $ref: '#/components/schemas/Card'
                - type: 'null'
            description: 'Evidence: the cards by seat as play began. A hand or a card may be `null`.'
          irregularities:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Irregularity'
            description: 'Evidence: mishaps that the table saw.'
          kept_points:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              With `forfeit`, where offenders keep their earlier tricks: the points in those. Not
              needed where `tricks` show the offence.
          last_trick:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took the last trick.
            minimum: 0
          melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Every meld that was announced, the beaten ones too.
          mixed_within_tricks:
            type:
            - boolean
            - 'null'
            description: 'With `piles_in_order`: the cards within a trick may be out of order.'
          more_bela:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'In `all_trumps`, where each suit has a Belote: a seat for each one after `bela`.'
          number:
            type:
            - integer
            - 'null'
            format: int32
            description: The round this phone believes it is writing.
            minimum: 0
          out_of_order:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: 'With `piles_in_order`: a card of each piled trick that was not played as it lies.'
          pile_ends_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: |-
              With `piles_in_order`: the sides whose piles the table has confirmed to run as
              given. A question's answer sets it.
          pile_sides_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'With `piles_in_order`: the sides whose piles the table has confirmed to be theirs.'
          piles:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                $ref: '#/components/schemas/Card'
            description: The cards each side took, in any order. One side may be `null`.
          piles_in_order:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence: each pile lists its tricks in the order taken, and each trick's cards as
              played. Piles that are all given and hold too few tricks are a deal that was stopped.
          points:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'In the game `free`: what each side writes.'
          points_bid:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              The points that the declarer promised. Not needed where `bids` settle it. Every trick
              is 250 in Coinche and 257 in Sidi Barrani.
          predictions:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: 'Differenzler: what each side said it would count.'
          recalled:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Recalled'
            description: 'Evidence: tricks and cards whose trick number is unknown.'
          roem:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'Klaverjas: each side''s roem, stuk included. Not needed with `tricks`.'
          row:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Coiffeur: the place in the option `rows`, from 1. Default: the row of that contract.'
            minimum: 0
          set_aside:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: The two cards that stayed out of play.
          set_aside_points:
            type:
            - integer
            - 'null'
            format: int32
            description: The worth of the cards that stayed out of play.
          style:
            oneOf:
            - $ref: '#/components/schemas/KlaverjasStyle'
              description: 'Klaverjas, where the options name no `style`: the one that the table plays.'
            - type: 'null'
          talon:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          told_by:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Evidence in a dispute: the seat of the player whose account it is, by their own word.'
            minimum: 0
          trick_points:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: With the last trick. One side may be sent as `null`.
          tricks:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Trick'
              - type: 'null'
            description: The tricks in order. As evidence, a trick may be `null` and the list may stop early.
          tricks_bid:
            type:
            - integer
            - 'null'
            format: int32
            description: The tricks that the declarer promised. Not needed where `bids` settle it.
            minimum: 0
          tricks_won:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
            description: How many tricks each side took. One side may be sent as `null`.
          trump:
            oneOf:
            - $ref: '#/components/schemas/Trump'
              description: |-
                The contract. Not needed where `bids` settle it, or where no cards are given and
                every contract that allows the count gives the same score.
            - type: 'null'
          unshown_melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Melds that were announced and could not be shown, where they go to the opponents.
          upcard:
            oneOf:
            - $ref: '#/components/schemas/Card'
              description: The card turned up.
            - type: 'null'
          went_out:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Where a match can end in mid-deal: a seat of the side that claimed the target first.'
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          card_points:
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          points:
            description: 'In the game `free`: what each side writes.'
          predictions:
            description: 'Differenzler: what each side said it would count.'
          talon:
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          trick_points:
            description: With the last trick. One side may be sent as `null`.
          tricks:
            description: The tricks in order. As evidence, a trick may be `null` and the list may stop early.
          tricks_won:
            description: How many tricks each side took. One side may be sent as `null`.
      description: What a table knows of a round. What is given twice must agree. Lists of numbers are by side.
      example:
        card_points:
        - 60
        - 92
        declarer: 1
        last_trick: 1
        trump: H
    RoundCorrection:
      allOf:
      - type: object
        properties:
          all_tricks:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took every trick. Zero points alone never mean zero tricks.
            minimum: 0
          bela:
            type:
            - integer
            - 'null'
            format: int32
            description: The seat that announced king and queen of trumps (Bela, Stöck, Belote, stuk).
            minimum: 0
          berg:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Schieber with strokes: a seat of the side that claimed the Berg first.'
            minimum: 0
          bids:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Bid'
            description: The auction, in order.
          card_points:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          dealer:
            type:
            - integer
            - 'null'
            format: int32
            description: 'The dealer''s seat. Default: whose turn it is, and 0 outside a match.'
            minimum: 0
          dealer_unknown:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence without a `dealer`: assume none. That is the default with `recalled` or
              `piles_in_order`.
          declarer:
            type:
            - integer
            - 'null'
            format: int32
            description: The declarer's seat. Not needed where `bids` settle it, or it changes no score.
            minimum: 0
          doubled:
            type:
            - integer
            - 'null'
            format: int32
            description: 1 where the bid was doubled, and 2 where it was redoubled.
            minimum: 0
          forfeit:
            oneOf:
            - $ref: '#/components/schemas/Forfeit'
              description: The offence that ended the round.
            - type: 'null'
          hands:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                oneOf:
                - $ref: '#/components/schemas/Card'
                - type: 'null'
            description: 'Evidence: the cards by seat as play began. A hand or a card may be `null`.'
          irregularities:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Irregularity'
            description: 'Evidence: mishaps that the table saw.'
          kept_points:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              With `forfeit`, where offenders keep their earlier tricks: the points in those. Not
              needed where `tricks` show the offence.
          last_trick:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took the last trick.
            minimum: 0
          melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Every meld that was announced, the beaten ones too.
          mixed_within_tricks:
            type:
            - boolean
            - 'null'
            description: 'With `piles_in_order`: the cards within a trick may be out of order.'
          more_bela:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'In `all_trumps`, where each suit has a Belote: a seat for each one after `bela`.'
          number:
            type:
            - integer
            - 'null'
            format: int32
            description: The round this phone believes it is writing.
            minimum: 0
          out_of_order:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: 'With `piles_in_order`: a card of each piled trick that was not played as it lies.'
          pile_ends_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: |-
              With `piles_in_order`: the sides whose piles the table has confirmed to run as
              given. A question's answer sets it.
          pile_sides_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'With `piles_in_order`: the sides whose piles the table has confirmed to be theirs.'
          piles:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                $ref: '#/components/schemas/Card'
            description: The cards each side took, in any order. One side may be `null`.
          piles_in_order:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence: each pile lists its tricks in the order taken, and each trick's cards as
              played. Piles that are all given and hold too few tricks are a deal that was stopped.
          points:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'In the game `free`: what each side writes.'
          points_bid:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              The points that the declarer promised. Not needed where `bids` settle it. Every trick
              is 250 in Coinche and 257 in Sidi Barrani.
          predictions:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: 'Differenzler: what each side said it would count.'
          reason:
            type:
            - string
            - 'null'
            description: Kept in the ledger, beside the old value.
            example: Misdeal
          recalled:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Recalled'
            description: 'Evidence: tricks and cards whose trick number is unknown.'
          roem:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'Klaverjas: each side''s roem, stuk included. Not needed with `tricks`.'
          row:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Coiffeur: the place in the option `rows`, from 1. Default: the row of that contract.'
            minimum: 0
          set_aside:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: The two cards that stayed out of play.
          set_aside_points:
            type:
            - integer
            - 'null'
            format: int32
            description: The worth of the cards that stayed out of play.
          style:
            oneOf:
            - $ref: '#/components/schemas/KlaverjasStyle'
              description: 'Klaverjas, where the options name no `style`: the one that the table plays.'
            - type: 'null'
          talon:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          told_by:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Evidence in a dispute: the seat of the player whose account it is, by their own word.'
            minimum: 0
          trick_points:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
            description: With the last trick. One side may be sent as `null`.
          tricks:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Trick'
              - type: 'null'
            description: The tricks in order. As evidence, a trick may be `null` and the list may stop early.
          tricks_bid:
            type:
            - integer
            - 'null'
            format: int32
            description: The tricks that the declarer promised. Not needed where `bids` settle it.
            minimum: 0
          tricks_won:
            type:
            - array
            - 'null'
            items:
              type:
              - integer
              - 'null'
              format: int32
              minimum: 0
            description: How many tricks each side took. One side may be sent as `null`.
          trump:
            oneOf:
            - $ref: '#/components/schemas/Trump'
              description: |-
                The contract. Not needed where `bids` settle it, or where no cards are given and
                every contract that allows the count gives the same score.
            - type: 'null'
          unshown_melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Melds that were announced and could not be shown, where they go to the opponents.
          upcard:
            oneOf:
            - $ref: '#/components/schemas/Card'
              description: The card turned up.
            - type: 'null'
          went_out:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Where a match can end in mid-deal: a seat of the side that claimed the target first.'
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          card_points:
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          predictions:
            description: 'Differenzler: what each side said it would count.'
          talon:
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          trick_points:
            description: With the last trick. One side may be sent as `null`.
          tricks:
            description: The tricks in order. As evidence, a trick may be `null` and the list may stop early.
          tricks_won:
            description: How many tricks each side took. One side may be sent as `null`.
      description: What a table knows of a round. What is given twice must agree. Lists of numbers are by side.
      example:
        card_points:
        - 60
        - 92
        declarer: 1
        last_trick: 1
        trump: H
    RoundReply:
      type: object
      required:
      - round
      - match
      properties:
        match:
          $ref: '#/components/schemas/Match'
          description: Without its `rounds`.
        round:
          $ref: '#/components/schemas/MatchRound'
    RowDescription:
      type: object
      description: A row of the board.
      required:
      - row
      - contract
      - name
      - factor
      - trumps
      properties:
        contract:
          type: string
          description: As the option `rows` has it.
          example: joker
        factor:
          type: integer
          format: int32
        name:
          $ref: '#/components/schemas/Sentence'
        row:
          type: integer
          format: int32
          description: A round's `row`.
          minimum: 0
        trumps:
          type: array
          items:
            $ref: '#/components/schemas/Trump'
          description: The values of `trump` that it can be played with.
    RuleText:
      type: object
      description: The rule that a score line or a finding names.
      required:
      - id
      - text
      properties:
        id:
          type: string
        text:
          $ref: '#/components/schemas/Sentence'
    Ruling:
      type: object
      description: How a dispute was settled.
      required:
      - decision
      - reason
      properties:
        decision:
          $ref: '#/components/schemas/RulingKind'
        judge:
          oneOf:
          - $ref: '#/components/schemas/Judge'
            description: Absent where the ruling was stored without one.
          - type: 'null'
        reason:
          type: string
    RulingKind:
      type: string
      enum:
      - uphold
      - correct
      - strike
      - forfeit
      - penalty
    ScoreLine:
      type: object
      description: Points and their reason.
      required:
      - side
      - kind
      - points
      - rule
      - text
      properties:
        kind:
          type: string
          description: Such as `card_points`, `last_trick`, `bela`, `meld` or `declarer_failed`.
          example: bela
        points:
          type: integer
          format: int32
          example: 20
        rule:
          type: string
          description: An id that the game's description explains.
          example: bela
        side:
          type: integer
          format: int32
          minimum: 0
        text:
          $ref: '#/components/schemas/Sentence'
    ScoreRequest:
      allOf:
      - type: object
        required:
        - game
        - round
        properties:
          game:
            type: string
          options:
            oneOf:
            - $ref: '#/components/schemas/Options'
              description: House rules; the game's defaults fill in the rest.
            - type: 'null'
          players:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Name'
            description: By seat, for the sentences to use. Without names they count seats and sides from 0.
            maxItems: 4
          round:
            $ref: '#/components/schemas/Round'
          seats:
            type:
            - integer
            - 'null'
            format: int32
            description: The number of players, where a game has several.
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          options:
            description: House rules; the game's defaults fill in the rest.
      examples:
      - game: klaberjass
        round:
          bela: 0
          card_points:
          - 92
          - 60
          declarer: 0
          last_trick: 0
          trump: H
    ScoredRound:
      allOf:
      - type: object
        required:
        - outcome
        - score
        - lines
        - notes
        - dealer
        - entered
        properties:
          all_tricks:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took every trick. Zero points alone never mean zero tricks.
            minimum: 0
          bela:
            type:
            - integer
            - 'null'
            format: int32
            description: The seat that announced king and queen of trumps (Bela, Stöck, Belote, stuk).
            minimum: 0
          berg:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Schieber with strokes: a seat of the side that claimed the Berg first.'
            minimum: 0
          bids:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Bid'
            description: The auction, in order.
          card_points:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: Without the last trick, so it needs `last_trick`. One side may be sent as `null`.
          carried:
            type: integer
            format: int32
            description: Points that a tie holds over for the next round's winner. They are not in `score`.
          dealer:
            type: integer
            format: int32
            description: The dealer's seat.
            minimum: 0
          dealer_unknown:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence without a `dealer`: assume none. That is the default with `recalled` or
              `piles_in_order`.
          declarer:
            type:
            - integer
            - 'null'
            format: int32
            description: The declarer's seat. Not needed where `bids` settle it, or it changes no score.
            minimum: 0
          doubled:
            type:
            - integer
            - 'null'
            format: int32
            description: 1 where the bid was doubled, and 2 where it was redoubled.
            minimum: 0
          entered:
            $ref: '#/components/schemas/Round'
            description: The round as it was sent. An app edits this and sends it back.
          forfeit:
            oneOf:
            - $ref: '#/components/schemas/Forfeit'
              description: The offence that ended the round.
            - type: 'null'
          hands:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                oneOf:
                - $ref: '#/components/schemas/Card'
                - type: 'null'
            description: 'Evidence: the cards by seat as play began. A hand or a card may be `null`.'
          irregularities:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Irregularity'
            description: 'Evidence: mishaps that the table saw.'
          kept_points:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              With `forfeit`, where offenders keep their earlier tricks: the points in those. Not
              needed where `tricks` show the offence.
          last_trick:
            type:
            - integer
            - 'null'
            format: int32
            description: A seat of the side that took the last trick.
            minimum: 0
          lines:
            type: array
            items:
              $ref: '#/components/schemas/ScoreLine'
            description: The reasons. Each side's lines add up to its score.
          melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Every meld that was announced, the beaten ones too.
          mixed_within_tricks:
            type:
            - boolean
            - 'null'
            description: 'With `piles_in_order`: the cards within a trick may be out of order.'
          moments:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
            description: 'Where a match can end in mid-deal: the score, cut into the moments in which it counts.'
          more_bela:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'In `all_trumps`, where each suit has a Belote: a seat for each one after `bela`.'
          notes:
            type: array
            items:
              $ref: '#/components/schemas/Note'
          out_of_order:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: 'With `piles_in_order`: a card of each piled trick that was not played as it lies.'
          outcome:
            $ref: '#/components/schemas/Outcome'
          pile_ends_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: |-
              With `piles_in_order`: the sides whose piles the table has confirmed to run as
              given. A question's answer sets it.
          pile_sides_checked:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'With `piles_in_order`: the sides whose piles the table has confirmed to be theirs.'
          piles:
            type:
            - array
            - 'null'
            items:
              type:
              - array
              - 'null'
              items:
                $ref: '#/components/schemas/Card'
            description: The cards each side took, in any order. One side may be `null`.
          piles_in_order:
            type:
            - boolean
            - 'null'
            description: |-
              Evidence: each pile lists its tricks in the order taken, and each trick's cards as
              played. Piles that are all given and hold too few tricks are a deal that was stopped.
          points:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'In the game `free`: what each side writes.'
          points_bid:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              The points that the declarer promised. Not needed where `bids` settle it. Every trick
              is 250 in Coinche and 257 in Sidi Barrani.
          predictions:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'Differenzler: what each side said it would count.'
          recalled:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Recalled'
            description: 'Evidence: tricks and cards whose trick number is unknown.'
          roem:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: 'Klaverjas: each side''s roem, stuk included. Not needed with `tricks`.'
          row:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Coiffeur: the place in the option `rows`, from 1. Default: the row of that contract.'
            minimum: 0
          score:
            type: array
            items:
              type: integer
              format: int32
            description: What each side writes.
          set_aside:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Card'
            description: The two cards that stayed out of play.
          set_aside_points:
            type:
            - integer
            - 'null'
            format: int32
            description: The worth of the cards that stayed out of play.
          style:
            oneOf:
            - $ref: '#/components/schemas/KlaverjasStyle'
              description: 'Klaverjas, where the options name no `style`: the one that the table plays.'
            - type: 'null'
          talon:
            type:
            - array
            - 'null'
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
          told_by:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Evidence in a dispute: the seat of the player whose account it is, by their own word.'
            minimum: 0
          trick_points:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: With the last trick. One side may be sent as `null`.
          tricks:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/PlayedTrick'
            description: The tricks in order. As evidence, a trick may be `null` and the list may stop early.
          tricks_bid:
            type:
            - integer
            - 'null'
            format: int32
            description: The tricks that the declarer promised. Not needed where `bids` settle it.
            minimum: 0
          tricks_won:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: How many tricks each side took. One side may be sent as `null`.
          trump:
            oneOf:
            - $ref: '#/components/schemas/Trump'
              description: |-
                The contract. Not needed where `bids` settle it, or where no cards are given and
                every contract that allows the count gives the same score.
            - type: 'null'
          unshown_melds:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/Meld'
            description: Melds that were announced and could not be shown, where they go to the opponents.
          upcard:
            oneOf:
            - $ref: '#/components/schemas/Card'
              description: The card turned up.
            - type: 'null'
          went_out:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Where a match can end in mid-deal: a seat of the side that claimed the target first.'
            minimum: 0
          winners:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: |-
              Who won the round and collects points held over: one side, or level ones, the earlier
              seat after the dealer first.
          wins_match:
            type:
            - integer
            - 'null'
            format: int32
            description: The side that wins the match with this round, whatever the totals.
            minimum: 0
      - type: object
        properties:
          talon:
            description: 'Evidence: the cards still to be drawn as play began, from the top.'
      description: What was given and derived, and the score. Lists of numbers are by side.
    Season:
      type: object
      required:
      - id
      - name
      - from
      - to
      properties:
        closed_at:
          oneOf:
          - $ref: '#/components/schemas/Timestamp'
            description: Since then its tables are stored, and players can only dispute its matches.
          - type: 'null'
        final:
          type: boolean
          description: It is closed, and no dispute in it is open.
        from:
          $ref: '#/components/schemas/Day'
        id:
          $ref: '#/components/schemas/SeasonId'
        name:
          type: string
        to:
          $ref: '#/components/schemas/Day'
    SeasonBy:
      type: string
      description: |-
        What a part is worth: its `points`, its `match_points`, or by `places` one for taking part and
        one for each entrant ranked lower, which suits evenings of different games or lengths.
      enum:
      - points
      - places
      - match_points
    SeasonId:
      type: string
      format: uuid
    SeasonList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    SeasonName:
      type: object
      required:
      - id
      - name
      properties:
        id:
          $ref: '#/components/schemas/SeasonId'
        name:
          type: string
    SeasonOrder:
      type: string
      description: 'By the `total`, or by its `average`: for each session played, or by places for each part.'
      enum:
      - total
      - average
    SeasonTable:
      type: object
      required:
      - rule
      - tournaments
      - items
      properties:
        game:
          type:
          - string
          - 'null'
          description: The game whose tournaments are added up, unless those of all games are.
        items:
          type: array
          items:
            $ref: '#/components/schemas/SeasonTableRow'
          description: Best first. On level totals the better best evening decides, then the second best.
        rule:
          type: string
          description: How it is worked out.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: The finished tournaments of the period, oldest first.
    SeasonTableRow:
      type: object
      required:
      - rank
      - player
      - total
      - played
      - scores
      properties:
        average:
          type:
          - number
          - 'null'
          format: double
          description: '`total` for each of those, to two decimals.'
        partner:
          oneOf:
          - $ref: '#/components/schemas/PlayerName'
            description: In a series of pairs.
          - type: 'null'
        played:
          type: integer
          description: The sessions of the counted evenings, or by places or ranks those evenings.
          minimum: 0
        player:
          $ref: '#/components/schemas/PlayerName'
        rank:
          type: integer
          minimum: 0
        scores:
          type: array
          items:
            $ref: '#/components/schemas/EveningScore'
          description: The evenings that gave a score.
        tie_break:
          oneOf:
          - $ref: '#/components/schemas/SeriesTieBreak'
            description: The tie-break that put this row behind the one above.
          - type: 'null'
        too_few:
          type: boolean
          description: Is below the minimum.
        total:
          $ref: '#/components/schemas/SeriesPoints'
    SeatedPlayer:
      type: object
      required:
      - id
      - name
      - seat
      - side
      properties:
        id:
          $ref: '#/components/schemas/PlayerId'
        name:
          type: string
        seat:
          type: integer
          format: int32
          minimum: 0
        side:
          type: integer
          format: int32
          minimum: 0
    Sentence:
      type: string
      description: A sentence in the language that `Accept-Language` asks for.
    Series:
      allOf:
      - type: object
        required:
        - name
        properties:
          best:
            type:
            - integer
            - 'null'
            format: int32
            description: 'How many parts count, beside those that `always` do. Default: all.'
            minimum: 1
          by:
            oneOf:
            - $ref: '#/components/schemas/SeasonBy'
              description: 'Default: `points`. Where the lowest wins, those are the lead over the highest total.'
            - type: 'null'
          excused_points:
            oneOf:
            - $ref: '#/components/schemas/AbsencePoints'
              description: What a tournament is worth to an entrant who is `excused` and missed any of its sessions.
            - type: 'null'
          lower_ranks:
            type:
            - integer
            - 'null'
            format: int32
            description: 'What every rank below those is worth. Default: 0.'
          min_parts:
            type:
            - integer
            - 'null'
            format: int32
            description: Whoever came to fewer parts stands behind the others.
            minimum: 0
          min_played:
            type:
            - integer
            - 'null'
            format: int32
            description: Whoever has fewer counted sessions, or by places or ranks counted parts, stands behind the others.
            minimum: 0
          missed_points:
            oneOf:
            - $ref: '#/components/schemas/AbsencePoints'
              description: What a missed part is worth. `lowest` is the lowest score of those who stayed to its end.
            - type: 'null'
          name:
            $ref: '#/components/schemas/Name'
          order:
            oneOf:
            - $ref: '#/components/schemas/SeasonOrder'
            - type: 'null'
          pairs:
            type:
            - boolean
            - 'null'
            description: A fixed pair has one row. Otherwise both of its players are credited.
          parts:
            type: array
            items:
              $ref: '#/components/schemas/SeriesPart'
            description: A tournament counts once it has finished, and a series as it stands.
            maxItems: 400
          points_by_rank:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
            description: What ranks 1, 2, … of a part are worth, in place of `by`.
          tie_breaks:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/SeriesTieBreak'
            description: 'Default: `best_part`.'
      - type: object
        required:
        - id
        - club
        properties:
          closed_at:
            oneOf:
            - $ref: '#/components/schemas/Timestamp'
            - type: 'null'
          club:
            $ref: '#/components/schemas/ClubId'
          id:
            $ref: '#/components/schemas/SeriesId'
    SeriesId:
      type: string
      format: uuid
    SeriesList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Series'
          description: The newest first.
    SeriesPart:
      type: object
      description: A `tournament` or a `series`.
      properties:
        all_stages:
          type: boolean
          description: It stands for all stages of the tournament's event, with the ranking over them.
        always:
          type: boolean
          description: It is never dropped, and is not one of the `best`.
        series:
          oneOf:
          - $ref: '#/components/schemas/SeriesId'
          - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
          - type: 'null'
        weight:
          type:
          - number
          - 'null'
          format: double
          description: 'To two decimals. Default: 1.'
          maximum: 100
          minimum: 0.01
      additionalProperties: false
    SeriesPoints:
      type: number
      format: double
      description: Whole, unless a weight is not.
    SeriesSettings:
      type: object
      required:
      - name
      properties:
        best:
          type:
          - integer
          - 'null'
          format: int32
          description: 'How many parts count, beside those that `always` do. Default: all.'
          minimum: 1
        by:
          oneOf:
          - $ref: '#/components/schemas/SeasonBy'
            description: 'Default: `points`. Where the lowest wins, those are the lead over the highest total.'
          - type: 'null'
        excused_points:
          oneOf:
          - $ref: '#/components/schemas/AbsencePoints'
            description: What a tournament is worth to an entrant who is `excused` and missed any of its sessions.
          - type: 'null'
        lower_ranks:
          type:
          - integer
          - 'null'
          format: int32
          description: 'What every rank below those is worth. Default: 0.'
        min_parts:
          type:
          - integer
          - 'null'
          format: int32
          description: Whoever came to fewer parts stands behind the others.
          minimum: 0
        min_played:
          type:
          - integer
          - 'null'
          format: int32
          description: Whoever has fewer counted sessions, or by places or ranks counted parts, stands behind the others.
          minimum: 0
        missed_points:
          oneOf:
          - $ref: '#/components/schemas/AbsencePoints'
            description: What a missed part is worth. `lowest` is the lowest score of those who stayed to its end.
          - type: 'null'
        name:
          $ref: '#/components/schemas/Name'
        order:
          oneOf:
          - $ref: '#/components/schemas/SeasonOrder'
          - type: 'null'
        pairs:
          type:
          - boolean
          - 'null'
          description: A fixed pair has one row. Otherwise both of its players are credited.
        parts:
          type: array
          items:
            $ref: '#/components/schemas/SeriesPart'
          description: A tournament counts once it has finished, and a series as it stands.
          maxItems: 400
        points_by_rank:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
          description: What ranks 1, 2, … of a part are worth, in place of `by`.
        tie_breaks:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/SeriesTieBreak'
          description: 'Default: `best_part`.'
      additionalProperties: false
      examples:
      - best: 3
        name: Club championship
        parts: []
        points_by_rank:
        - 25
        - 18
        - 15
    SeriesTable:
      type: object
      required:
      - name
      - rule
      - by_average
      - final
      - parts
      - items
      properties:
        by_average:
          type: boolean
          description: It is ranked by `average`.
        closed_at:
          oneOf:
          - $ref: '#/components/schemas/Timestamp'
          - type: 'null'
        final:
          type: boolean
          description: It is closed, and no dispute in it is open.
        items:
          type: array
          items:
            $ref: '#/components/schemas/SeasonTableRow'
          description: Best first.
        name:
          type: string
        parts:
          type: array
          items:
            $ref: '#/components/schemas/SeriesTablePart'
        rule:
          type: string
          description: How it is worked out.
    SeriesTablePart:
      type: object
      required:
      - name
      - counts
      properties:
        counts:
          type: boolean
          description: It has a result, and so counts.
        day:
          oneOf:
          - $ref: '#/components/schemas/Day'
            description: Of a tournament.
          - type: 'null'
        name:
          type: string
        series:
          oneOf:
          - $ref: '#/components/schemas/SeriesId'
          - type: 'null'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
          - type: 'null'
    SeriesTieBreak:
      type: string
      description: |-
        Over the counted parts: `points`, `match_points`, `wins`, `difference` and deals with
        `all_tricks`. Over all parts: the `best_part`, then the second best and so on; the `last_part`,
        then the one before; the sum of `all_parts`; and how many were `attended`.
      enum:
      - points
      - match_points
      - wins
      - difference
      - all_tricks
      - best_part
      - last_part
      - all_parts
      - attended
    SessionChange:
      type: object
      properties:
        current:
          type: boolean
          description: 'Calls the room to it: it becomes the tournament''s `current_session`.'
        day:
          oneOf:
          - $ref: '#/components/schemas/Day'
            description: Its matches move along, but for those that have been played or put off.
          - type: 'null'
      additionalProperties: false
    SessionDraw:
      allOf:
      - type: object
        properties:
          day:
            oneOf:
            - $ref: '#/components/schemas/Day'
              description: 'Default: the tournament''s.'
            - type: 'null'
          length:
            type:
            - integer
            - 'null'
            format: int32
            description: 'Its `rounds` or its `target`. Default: as the tournament has it.'
            minimum: 0
          method:
            oneOf:
            - $ref: '#/components/schemas/DrawMethod'
              description: 'Default: by `hand` with `tables`, otherwise as the tournament is drawn.'
            - type: 'null'
          number:
            type:
            - integer
            - 'null'
            format: int32
            description: The session that you believe you are drawing.
            minimum: 0
          seed:
            type:
            - integer
            - 'null'
            format: int32
            description: Random, unless given.
            maximum: 2147483647
            minimum: 0
          sitting_out:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'By hand. Default: all who are present and at no table.'
          tables:
            type:
            - array
            - 'null'
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
            description: 'By hand: start numbers in playing order, so that first and third are partners.'
        additionalProperties: false
      - type: object
        properties:
          sitting_out:
            description: 'By hand. Default: all who are present and at no table.'
          tables:
            description: 'By hand: start numbers in playing order, so that first and third are partners.'
      examples:
      - method: lot
        seed: 1884
    SessionId:
      type: string
      format: uuid
    SharedRecord:
      allOf:
      - $ref: '#/components/schemas/MatchTally'
      - type: object
        required:
        - player
        properties:
          player:
            $ref: '#/components/schemas/PlayerName'
      description: The matches with, or against, one other player.
    SignUp:
      type: object
      required:
      - places
      - open
      - free_places
      - entries
      properties:
        closes_on:
          oneOf:
          - $ref: '#/components/schemas/Day'
          - type: 'null'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/SignUpEntry'
          description: In the order of signing up.
        free_places:
          type: integer
          minimum: 0
        open:
          type: boolean
        places:
          type: integer
          format: int32
        token:
          type:
          - string
          - 'null'
          description: The page `/#/sign-up/TOKEN` takes entries. `null` while there is no link.
    SignUpAcceptance:
      type: object
      required:
      - entries
      properties:
        entries:
          type: array
          items:
            $ref: '#/components/schemas/EntryId'
          description: In a tournament of pairs, each single becomes the partner of the next single in this list.
          maxItems: 500
      additionalProperties: false
    SignUpEntry:
      type: object
      required:
      - id
      - names
      - status
      - wants_partner
      - paid
      properties:
        id:
          $ref: '#/components/schemas/EntryId'
        names:
          type: array
          items:
            type: string
          description: One, or a pair.
        paid:
          type: boolean
        status:
          $ref: '#/components/schemas/SignUpStatus'
        waiting_number:
          type:
          - integer
          - 'null'
          format: int32
          description: 'On the waiting list: 1 for the next to move up.'
          minimum: 0
        wants_partner:
          type: boolean
          description: A single in a tournament of pairs, who has not been given a partner yet.
    SignUpEntryChange:
      type: object
      required:
      - paid
      properties:
        paid:
          type: boolean
      additionalProperties: false
    SignUpLook:
      type: object
      required:
      - token
      properties:
        key:
          type:
          - string
          - 'null'
          format: uuid
          description: 'Your secret: a random UUID, with which you see and withdraw your entries.'
        token:
          type: string
      additionalProperties: false
    SignUpPage:
      type: object
      required:
      - club
      - name
      - day
      - open
      - in_pairs
      - places
      - free_places
      - waiting
      - entries
      properties:
        closes_on:
          oneOf:
          - $ref: '#/components/schemas/Day'
            description: The last day to sign up, in the club's time zone.
          - type: 'null'
        club:
          type: string
          description: The club's name.
        day:
          $ref: '#/components/schemas/Day'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/SignUpEntry'
          description: Those that were made with your `key`.
        free_places:
          type: integer
          minimum: 0
        in_pairs:
          type: boolean
        name:
          type: string
        open:
          type: boolean
          description: 'It takes entries: until that day is over, and not after the first draw.'
        places:
          type: integer
          format: int32
          description: For so many people.
        waiting:
          type: integer
          description: The entries on the waiting list.
          minimum: 0
    SignUpStatus:
      type: string
      description: '`placed`: within the limit, and not yet accepted. `withdrawn`: kept only because it was paid.'
      enum:
      - accepted
      - placed
      - waiting
      - withdrawn
    SignUpTerms:
      type: object
      required:
      - places
      properties:
        closes_on:
          oneOf:
          - $ref: '#/components/schemas/Day'
            description: The last day to sign up. Without one, it closes at the first draw.
          - type: 'null'
        places:
          type: integer
          format: int32
          description: For so many people, with those entered by hand. Whoever comes later is on the waiting list.
          example: 32
          maximum: 500
          minimum: 1
      additionalProperties: false
    SignUpWithdrawal:
      type: object
      required:
      - token
      - key
      - entry
      properties:
        entry:
          $ref: '#/components/schemas/EntryId'
        key:
          type: string
          format: uuid
        token:
          type: string
      additionalProperties: false
    Standing:
      allOf:
      - $ref: '#/components/schemas/MatchTally'
      - $ref: '#/components/schemas/PlayerRating'
      - type: object
        required:
        - rank
        - player
        properties:
          average:
            type:
            - number
            - 'null'
            format: double
            description: '`points_for` for each match, to two decimals.'
          player:
            $ref: '#/components/schemas/PlayerName'
          rank:
            type: integer
            format: int32
            description: From 1. Players who are level share one.
            minimum: 0
          too_few:
            type: boolean
            description: Has played fewer matches than `min_played`.
    Standings:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
    StandingsOrder:
      type: string
      enum:
      - wins
      - points
      - rating
      - average
    Step:
      type: object
      description: A step that was accepted. It has exactly one of `bid`, `meld`, `bela` and `play`.
      required:
      - step
      properties:
        bela:
          type:
          - integer
          - 'null'
          format: int32
          description: The seat that announced king and queen of trumps, where no card is recorded with that.
          minimum: 0
        bid:
          oneOf:
          - $ref: '#/components/schemas/Bid'
          - type: 'null'
        given:
          oneOf:
          - $ref: '#/components/schemas/Round'
            description: 'What came with the step: the upcard, or a contract that no bids settle.'
          - type: 'null'
        meld:
          oneOf:
          - $ref: '#/components/schemas/Meld'
          - type: 'null'
        play:
          oneOf:
          - $ref: '#/components/schemas/Play'
          - type: 'null'
        step:
          type: integer
          format: int32
          description: Counts from 1 in each round.
          example: 2
          minimum: 0
    StepReply:
      type: object
      required:
      - number
      - step
      - findings
      - match
      properties:
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
          description: The faults that the round in progress has proved so far.
        match:
          $ref: '#/components/schemas/Match'
          description: Without its `rounds`.
        number:
          type: integer
          format: int32
          description: The round of the step.
          minimum: 0
        step:
          type: integer
          format: int32
          minimum: 0
        turn:
          oneOf:
          - $ref: '#/components/schemas/Turn'
            description: Whose turn it is now, and what is allowed; `null` once the match is over.
          - type: 'null'
    Stroke:
      type: object
      description: Strokes that a side earned with a round.
      required:
      - side
      - kind
      - strokes
      - text
      properties:
        kind:
          type: string
          description: '`win`, `berg`, `match`, `counter_match` or `schneider`.'
          example: berg
        side:
          type: integer
          format: int32
          minimum: 0
        strokes:
          type: integer
          format: int32
        text:
          $ref: '#/components/schemas/Sentence'
    Substitution:
      type: object
      required:
      - player
      properties:
        in_place_of:
          oneOf:
          - $ref: '#/components/schemas/PlayerId'
            description: Which of a fixed pair; the first unless given.
          - type: 'null'
        player:
          $ref: '#/components/schemas/PlayerChoice'
          description: The entrant's own player ends the substitution.
        session:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            Only at this session's table. Otherwise at every table that has not finished, and in all
            later draws.
          minimum: 0
      additionalProperties: false
      examples:
      - player:
          name: Sepp
    Suit:
      type: string
      description: Clubs (Eicheln), spades (Schilten), hearts (Rosen) or diamonds (Schellen).
      enum:
      - C
      - S
      - H
      - D
    TableDescription:
      type: object
      description: The game for one number of players.
      required:
      - seats
      - sides
      - side_of_seat
      - hand
      - tricks
      - every_count_needed
      - first_call
      properties:
        card_points:
          type:
          - integer
          - 'null'
          format: int32
          description: What the sides' `card_points` add up to. Absent where that varies.
        every_count_needed:
          type: boolean
          description: If false, one side's count may be `null`.
        first_call:
          type: integer
          format: int32
          description: How many places after the dealer the seat that calls first sits.
          minimum: 0
        hand:
          type: integer
          format: int32
          description: The cards in a hand as play begins.
          minimum: 0
        passes_to_redeal:
          type:
          - integer
          - 'null'
          format: int32
          description: So many passes, from that seat on, end a round with no score.
          minimum: 0
        seats:
          type: integer
          format: int32
          minimum: 0
        side_of_seat:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Each seat's side.
        sides:
          type: integer
          format: int32
          minimum: 0
        trick_points:
          type:
          - integer
          - 'null'
          format: int32
          description: What the sides' `trick_points` add up to. Absent where that varies.
        tricks:
          type: integer
          format: int32
          description: The tricks in a round.
          minimum: 0
    TableKind:
      type: string
      enum:
      - tournament
      - season
      - series
    TableOutcome:
      type: string
      description: How a session ended for one side.
      enum:
      - loss
      - draw
      - win
    Testimony:
      type: object
      description: All that one person says of a disputed round.
      required:
      - evidence
      properties:
        author:
          type:
          - string
          - 'null'
          description: Absent for evidence that was stored without one.
        evidence:
          $ref: '#/components/schemas/Round'
          description: The author's pieces as one round; the later prevails.
        reasons:
          type: array
          items:
            type: string
          description: The reasons that came with them.
        report:
          oneOf:
          - $ref: '#/components/schemas/Report'
            description: 'Only where the accounts differ: what this one would prove.'
          - type: 'null'
    Timestamp:
      type: string
      format: date-time
      description: A moment, to the microsecond, as RFC 3339.
      example: 2026-03-14T19:30:00Z
    Tokens:
      type: object
      required:
      - access_token
      - refresh_token
      - token_type
      - expires_in
      - account_id
      properties:
        access_token:
          type: string
          description: 'For `Authorization: Bearer`.'
        account_id:
          $ref: '#/components/schemas/AccountId'
        expires_in:
          type: integer
          format: int64
          description: Seconds until the access token expires.
          example: 900
        refresh_token:
          type: string
          description: Good until the one that it gets you has been used, or for 400 days without a refresh.
        token_type:
          type: string
          example: Bearer
    Tournament:
      allOf:
      - $ref: '#/components/schemas/TournamentTerms'
      - type: object
        required:
        - id
        - club
        - name
        - day
        - status
        - final
        - entrants
        - sessions
        - penalties
        properties:
          already_entered:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: 'In the reply to adding entrants: the start numbers of those who were there already.'
          closed_at:
            oneOf:
            - $ref: '#/components/schemas/Timestamp'
              description: Since then, players can only dispute.
            - type: 'null'
          club:
            $ref: '#/components/schemas/ClubId'
          current_session:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              The one that the room is in: the first with tables to play, counting from the last that people
              were called to. A match that is put off, or left over from an earlier day, does not hold it back.
            minimum: 0
          day:
            $ref: '#/components/schemas/Day'
          entrants:
            type: array
            items:
              $ref: '#/components/schemas/TournamentEntrant'
            description: By start number.
          final:
            type: boolean
            description: It is closed, and no dispute in it is open.
          id:
            $ref: '#/components/schemas/TournamentId'
          name:
            type: string
          penalties:
            type: array
            items:
              $ref: '#/components/schemas/TournamentPenalty'
          sessions:
            type: array
            items:
              $ref: '#/components/schemas/TournamentSessionProgress'
            description: Those that have been drawn.
          sheet_total:
            type:
            - integer
            - 'null'
            format: int32
            description: What every table's sheet adds up to, where that is always the same.
            example: 1884
          status:
            $ref: '#/components/schemas/TournamentStatus'
          waits_for:
            oneOf:
            - $ref: '#/components/schemas/TournamentWait'
              description: The earlier stage that has yet to say who enters this one.
            - type: 'null'
    TournamentBoard:
      type: object
      required:
      - id
      - name
      - stages
      - status
      - final
      - planned_sessions
      - drawn_sessions
      - ranked_by
      - lowest_wins
      - rule
      - ranking
      properties:
        bracket:
          type: array
          items:
            $ref: '#/components/schemas/KnockoutRound'
          description: Of a knock-out.
        drawn_sessions:
          type: integer
          format: int32
          minimum: 0
        final:
          type: boolean
          description: It is closed, and no dispute in it is open.
        id:
          $ref: '#/components/schemas/TournamentId'
        lowest_wins:
          type: boolean
          description: Then a penalty is added to the points.
        name:
          type: string
        next_session:
          oneOf:
          - $ref: '#/components/schemas/TournamentSession'
            description: The one after it, if that has been drawn.
          - type: 'null'
        planned_sessions:
          type: integer
          format: int32
          minimum: 0
        ranked_by:
          $ref: '#/components/schemas/RankBy'
        ranking:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
        rule:
          type: string
          description: How the ranking is worked out.
        session:
          oneOf:
          - $ref: '#/components/schemas/TournamentSession'
            description: '`null` before the first draw.'
          - type: 'null'
        stages:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStage'
          description: Of its event, with itself.
        status:
          $ref: '#/components/schemas/TournamentStatus'
    TournamentChange:
      allOf:
      - type: object
        properties:
          day:
            oneOf:
            - $ref: '#/components/schemas/Day'
              description: Its matches move along, except those of a session with a day of its own.
            - type: 'null'
          draw:
            oneOf:
            - $ref: '#/components/schemas/DrawMethod'
            - type: 'null'
          entrants_from:
            type:
            - array
            - 'null'
            items:
              $ref: '#/components/schemas/TournamentSource'
          entrants_not_in:
            oneOf:
            - $ref: '#/components/schemas/TournamentId'
            - type: 'null'
          knockout:
            oneOf:
            - $ref: '#/components/schemas/Knockout'
            - type: 'null'
          meeting:
            oneOf:
            - $ref: '#/components/schemas/TournamentMeeting'
            - type: 'null'
          name:
            oneOf:
            - $ref: '#/components/schemas/Name'
            - type: 'null'
          planned_sessions:
            type:
            - integer
            - 'null'
            format: int32
            description: Lower it to the sessions drawn to end the evening early.
            maximum: 24
            minimum: 1
          pools:
            type:
            - integer
            - 'null'
            format: int32
            description: 0 for none.
            maximum: 100
            minimum: 0
          pools_by_lot:
            type:
            - boolean
            - 'null'
          ranking:
            $ref: '#/components/schemas/RankingChange'
          session_lengths:
            type:
            - array
            - 'null'
            items:
              type: integer
              format: int32
              minimum: 0
            description: For the sessions that are yet to be drawn.
        additionalProperties: false
      - type: object
        properties:
          entrants_from: {}
          session_lengths:
            description: For the sessions that are yet to be drawn.
      description: |-
        What is left out stays as it is. Once a session is drawn, so do the `pools`, the `knockout`, the
        `meeting` and where the entrants come from.
      examples:
      - planned_sessions: 5
        ranking:
          drop_worst: true
    TournamentEntrant:
      allOf:
      - $ref: '#/components/schemas/TournamentEntrantMarks'
      - type: object
        required:
        - number
        - players
        - present
        properties:
          filler:
            type: boolean
            description: Plays only where a table would otherwise be short, and is not ranked.
          number:
            type: integer
            format: int32
            description: The start number.
            minimum: 0
          players:
            type: array
            items:
              $ref: '#/components/schemas/PlayerName'
            description: One, or a fixed pair.
          present:
            type: boolean
            description: Takes part in the next draw.
          substitutes:
            type: array
            items:
              $ref: '#/components/schemas/TournamentSubstitute'
            description: 'Who plays for them: at a table, in that session; elsewhere, until further notice.'
    TournamentEntrantMarks:
      type: object
      description: What the organiser has noted about an entrant.
      properties:
        annulled:
          type: boolean
          description: Their meetings count for nobody.
          default: false
        excused:
          type: boolean
          description: Whatever they miss, they miss with notice.
          default: false
        excused_sessions:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: Or only these sessions.
          default: []
        lot:
          type:
          - integer
          - 'null'
          format: int32
          description: Among those who are level, the lower goes first.
          default: null
          minimum: 0
        pool:
          type:
          - integer
          - 'null'
          format: int32
          description: From 1.
          default: null
          minimum: 0
        qualified:
          oneOf:
          - $ref: '#/components/schemas/Qualification'
          - type: 'null'
          default: null
        second_life:
          type: boolean
          description: In a knock-out, they are out only at the second loss.
          default: false
        status:
          $ref: '#/components/schemas/EntrantStatus'
          default: active
        table:
          type:
          - integer
          - 'null'
          format: int32
          description: The table that they keep.
          default: null
          minimum: 0
    TournamentEventStanding:
      type: object
      required:
      - rank
      - players
      - stage
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerName'
        rank:
          type: integer
          minimum: 0
        stage:
          type: integer
          description: 'The stage that decided it: a position in `items`, from 0.'
          minimum: 0
    TournamentFormat:
      type: string
      description: 'Who enters: players whose partners are drawn, fixed pairs, or singles, two or four to a table.'
      enum:
      - drawn_partners
      - fixed_pairs
      - singles
      - four_singles
    TournamentId:
      type: string
      format: uuid
    TournamentList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
        next_cursor:
          type:
          - string
          - 'null'
    TournamentMeeting:
      type: object
      description: One of the two. Whoever wins more games wins the meeting, and the points of all are added.
      properties:
        first_to:
          type:
          - integer
          - 'null'
          format: int32
          description: Until one side has won so many. Deciding games are added when they are due.
          maximum: 5
          minimum: 1
        games:
          type:
          - integer
          - 'null'
          format: int32
          description: Always so many, so that 1:1 is a draw.
          maximum: 5
          minimum: 1
      additionalProperties: false
    TournamentPenalty:
      type: object
      required:
      - id
      - tournament
      - entrant
      - points
      - reason
      - given_at
      properties:
        entrant:
          type: integer
          format: int32
          description: A start number.
        given_at:
          $ref: '#/components/schemas/Timestamp'
        given_by:
          oneOf:
          - $ref: '#/components/schemas/AccountId'
          - type: 'null'
        id:
          $ref: '#/components/schemas/PenaltyId'
        points:
          type: integer
          format: int32
        reason:
          type: string
          description: Empty once its author has deleted their account.
        tournament:
          $ref: '#/components/schemas/TournamentId'
    TournamentPlace:
      type: object
      description: Where a match is played in a tournament, as its printed sheet says.
      required:
      - name
      - session
      - table
      properties:
        name:
          type: string
          description: The tournament's.
        session:
          type: integer
          format: int32
        table:
          type: integer
          format: int32
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentId'
            description: '`null` unless you belong to the club.'
          - type: 'null'
        walkover:
          type: boolean
          description: It was not played, because someone did not come.
    TournamentPreset:
      type: object
      required:
      - id
      - name
      - summary
      - any_game
      - terms
      properties:
        any_game:
          type: boolean
          description: A `game` may be given with it.
        id:
          $ref: '#/components/schemas/TournamentPresetId'
        name:
          type: string
        summary:
          type: string
        terms:
          $ref: '#/components/schemas/TournamentTerms'
    TournamentPresetId:
      type: string
      enum:
      - swiss_schieber
      - klaverjas_drive
      - handjass
      - pairs_by_standing
      - knockout
      - pools_then_knockout
    TournamentPresetList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentPreset'
    TournamentRanking:
      type: object
      required:
      - status
      - final
      - rule
      - items
      properties:
        bracket:
          type: array
          items:
            $ref: '#/components/schemas/KnockoutRound'
          description: 'Of a knock-out: every round, with those to come.'
        final:
          type: boolean
          description: It is closed, and no dispute in it is open.
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
          description: Best first, pool by pool.
        rule:
          type: string
          description: How it is worked out.
        status:
          $ref: '#/components/schemas/TournamentStatus'
    TournamentScore:
      type: object
      required:
      - attendance
      - points
      - dropped
      properties:
        attendance:
          $ref: '#/components/schemas/Attendance'
        dropped:
          type: boolean
          description: It is not among the sessions that count.
        excused:
          type: boolean
          description: Absent with notice.
        outcome:
          oneOf:
          - $ref: '#/components/schemas/TableOutcome'
          - type: 'null'
        points:
          type: integer
          format: int32
          description: |-
            0 until the table has finished, or without one until all have. Where the lowest wins, the
            session's average until then.
        walkover:
          type: boolean
          description: 'The table was not played: the absent have lost, and their opponents won.'
    TournamentSession:
      allOf:
      - type: object
        required:
        - number
        - day
        - method
        - options
        - tables
        - sitting_out
        properties:
          can_be_called:
            type: boolean
            description: 'For organisers: the room is in another session, and `current` would call it to this one.'
          day:
            $ref: '#/components/schemas/Day'
          method:
            $ref: '#/components/schemas/DrawMethod'
          number:
            type: integer
            format: int32
            description: From 1.
            minimum: 0
          options:
            $ref: '#/components/schemas/Options'
            description: The tournament's, with this session's `rounds` or `target`.
          seed:
            type:
            - integer
            - 'null'
            format: int32
            description: With the same entrants and earlier sessions, it gives the same draw. `null` by hand.
            minimum: 0
          sheet_total:
            type:
            - integer
            - 'null'
            format: int32
            description: What each of its sheets adds up to, where that is always the same.
          sitting_out:
            type: array
            items:
              $ref: '#/components/schemas/TournamentEntrant'
          tables:
            type: array
            items:
              $ref: '#/components/schemas/TournamentTable'
            description: One for each game.
      - type: object
        properties:
          options:
            description: The tournament's, with this session's `rounds` or `target`.
    TournamentSessionProgress:
      type: object
      required:
      - number
      - day
      - tables
      - tables_playing
      properties:
        day:
          $ref: '#/components/schemas/Day'
        number:
          type: integer
          format: int32
          minimum: 0
        tables:
          type: integer
          minimum: 0
        tables_playing:
          type: integer
          minimum: 0
    TournamentSource:
      type: object
      description: |-
        Who goes on from an earlier tournament: by `places`, `count` or `percent`, or else everyone.
        Whoever is in already, has withdrawn or is disqualified is passed over for the next.
      required:
      - tournament
      properties:
        best_of_next:
          type:
          - integer
          - 'null'
          format: int32
          description: 'So many more: the best of those who come next in their pools.'
          minimum: 0
        count:
          type:
          - integer
          - 'null'
          format: int32
          description: The best so many of each pool.
          minimum: 1
        overall:
          type: boolean
          description: Of all pools together, and not of each.
        percent:
          type:
          - integer
          - 'null'
          format: int32
          description: The best so many in a hundred of each pool, rounded up.
          maximum: 100
          minimum: 1
        places:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: The first and the last place, in each pool.
          example:
          - 1
          - 2
          maxItems: 2
          minItems: 2
        tournament:
          $ref: '#/components/schemas/TournamentId'
      additionalProperties: false
    TournamentStage:
      type: object
      required:
      - id
      - name
      properties:
        id:
          $ref: '#/components/schemas/TournamentId'
        name:
          type: string
    TournamentStages:
      type: object
      required:
      - items
      - final
      - rule
      - ranking
      properties:
        final:
          type: boolean
          description: Every stage is closed, and no dispute is open.
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStage'
          description: Each after those that it takes entrants from. A tournament on its own is one stage.
        ranking:
          type: array
          items:
            $ref: '#/components/schemas/TournamentEventStanding'
          description: Over all stages that have been drawn, best first.
        rule:
          type: string
          description: How the ranking is worked out.
    TournamentStanding:
      type: object
      required:
      - rank
      - entrant
      - points
      - played
      - wins
      - draws
      - difference
      - penalties
      - sessions
      - changed
      properties:
        all_tricks:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Where the ranking counts them: the deals with all tricks, in dropped sessions too.'
          minimum: 0
        all_tricks_rank:
          type:
          - integer
          - 'null'
          description: The rank by those alone, for whoever has any.
          minimum: 0
        average:
          type:
          - number
          - 'null'
          format: double
          description: '`points` for each of those, to two decimals.'
        best_session:
          type:
          - integer
          - 'null'
          format: int32
        changed:
          type: boolean
          description: The entrant has a penalty, or a table whose result was altered after it was written down.
        difference:
          type: integer
          format: int64
          description: How far the points are better than the opponents', or than their average at a table of four singles.
        draws:
          type: integer
          minimum: 0
        entrant:
          $ref: '#/components/schemas/TournamentEntrant'
        match_points:
          type:
          - integer
          - 'null'
          format: int64
          description: Where the ranking has them.
        overall_rank:
          type:
          - integer
          - 'null'
          description: 'With pools: the rank among all entrants, by the average for each session of their pool.'
          minimum: 0
        penalties:
          type: integer
          format: int64
        played:
          type: integer
          description: The counted sessions at a table, walkovers too.
          minimum: 0
        points:
          type: integer
          format: int64
          description: Of the counted sessions, less `penalties`; plus them where the lowest wins.
        pool:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        rank:
          type: integer
          description: In the pool, where there are pools. Level entrants share a rank, and the next is skipped.
          minimum: 0
        sessions:
          type: array
          items:
            $ref: '#/components/schemas/TournamentScore'
          description: One for each session drawn.
        tie_break:
          oneOf:
          - $ref: '#/components/schemas/RankingCriterion'
            description: The tie-break that put this entrant behind the one above.
          - type: 'null'
        too_few:
          type: boolean
          description: Has played fewer than the ranking's `min_played`.
        wins:
          type: integer
          minimum: 0
    TournamentStatus:
      type: string
      description: '`open` until the first draw; `finished` once every planned session is drawn and played.'
      enum:
      - open
      - playing
      - finished
    TournamentSubstitute:
      type: object
      required:
      - player
      - in_place_of
      properties:
        in_place_of:
          $ref: '#/components/schemas/PlayerId'
        player:
          $ref: '#/components/schemas/PlayerName'
    TournamentSummary:
      type: object
      required:
      - id
      - name
      - day
      - game
      - format
      properties:
        after:
          type: array
          items:
            $ref: '#/components/schemas/TournamentId'
          description: The tournaments that its entrants come from.
        day:
          $ref: '#/components/schemas/Day'
        format:
          $ref: '#/components/schemas/TournamentFormat'
        game:
          type: string
        id:
          $ref: '#/components/schemas/TournamentId'
        name:
          type: string
    TournamentTable:
      type: object
      required:
      - number
      - match
      - version
      - entrants
      - status
      - begun
      - next_round
      - totals
      - disputed
      - changed
      properties:
        absent:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: 'In a walkover: the start numbers of those who did not come.'
        all_tricks:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
            minimum: 0
          description: By side, where the ranking counts deals with all tricks.
        begun:
          type: boolean
          description: Something has been entered, so its players can no longer be moved.
        changed:
          type: boolean
          description: A score or the end has been altered since it was written down.
        day:
          oneOf:
          - $ref: '#/components/schemas/Day'
            description: Where it is not the session's.
          - type: 'null'
        disputed:
          type: boolean
        entrants:
          type: array
          items:
            $ref: '#/components/schemas/TournamentEntrant'
          description: In playing order, so that the sides alternate.
        game:
          type:
          - integer
          - 'null'
          format: int32
          description: From 1, in a meeting of several games, which share the table's number.
          minimum: 0
        join_code:
          type:
          - string
          - 'null'
          description: For the club's owners and secretaries, while it is valid. Never on the board.
        join_url:
          type:
          - string
          - 'null'
          description: 'With `join_code`: opens the built-in scorepad at this table.'
        match:
          $ref: '#/components/schemas/MatchId'
        next_round:
          type: integer
          format: int32
        number:
          type: integer
          format: int32
          description: From 1.
          minimum: 0
        pool:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        status:
          $ref: '#/components/schemas/MatchStatus'
        takes_sheet:
          type:
          - boolean
          - 'null'
          description: 'For the same people: no round counts, so final totals can be entered or corrected.'
        through:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In a knock-out: the start number of one who went through without winning.'
          minimum: 0
        totals:
          type: array
          items:
            type: integer
            format: int32
          description: By side.
        undecided:
          type: boolean
          description: 'At a meeting''s last game: it needs a deciding one, or in a knock-out word of who goes `through`.'
        version:
          type: integer
          format: int64
          description: The match's, for `If-Match`.
        winner:
          type:
          - integer
          - 'null'
          format: int32
    TournamentTableChange:
      type: object
      description: What is left out stays as it is.
      properties:
        day:
          oneOf:
          - $ref: '#/components/schemas/Day'
            description: Puts what is still to be played off, or brings it forward.
          - type: 'null'
        through:
          type:
          - integer
          - 'null'
          format: int32
          description: 'In a knock-out''s meeting that has no winner: the start number of the one who goes through.'
          minimum: 0
      additionalProperties: false
      examples:
      - day: 2026-03-14
    TournamentTerms:
      allOf:
      - type: object
        required:
        - game
        - options
        - format
        - planned_sessions
        - ranking
        properties:
          draw:
            oneOf:
            - $ref: '#/components/schemas/DrawMethod'
              description: |-
                How a session is drawn unless its request says otherwise. Where that takes a ranking, the
                first is drawn by lot.
            - type: 'null'
          entrants_from:
            type: array
            items:
              $ref: '#/components/schemas/TournamentSource'
            description: Until the first draw, the entrants follow the results of these tournaments.
          entrants_not_in:
            oneOf:
            - $ref: '#/components/schemas/TournamentId'
              description: Whoever is in that stage is left out of this one.
            - type: 'null'
          format:
            $ref: '#/components/schemas/TournamentFormat'
          game:
            type: string
            example: schieber
          knockout:
            oneOf:
            - $ref: '#/components/schemas/Knockout'
            - type: 'null'
          league:
            type: boolean
            description: Everyone meets everyone, in their pool if there are pools, by a fixed schedule.
          meeting:
            oneOf:
            - $ref: '#/components/schemas/TournamentMeeting'
            - type: 'null'
          options:
            $ref: '#/components/schemas/Options'
            description: Of every table. `rounds` or `target` says how long a session is.
          planned_sessions:
            type: integer
            format: int32
            description: In a knock-out, as many as it is going to take.
            minimum: 0
          pools:
            type:
            - integer
            - 'null'
            format: int32
            description: How many. Entrants meet, and are ranked, within their own.
            minimum: 0
          pools_by_lot:
            type: boolean
            description: The pools are filled by lot, and not to and fro by start number or seed.
          ranking:
            $ref: '#/components/schemas/RankingRules'
          seed:
            type:
            - integer
            - 'null'
            format: int32
            description: Decides the pools by lot, and the lots of the ranking.
            minimum: 0
          session_lengths:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
            description: The `rounds` or the `target` of sessions 1, 2, …; later ones follow the `options`.
          sit_out_by_preset:
            type: boolean
            description: 'The ranking''s `sit_out_points` are a preset''s: a session of another length gives its average.'
      - type: object
        properties:
          options:
            description: Of every table. `rounds` or `target` says how long a session is.
    TournamentWait:
      type: object
      description: An earlier stage that has not said yet who goes on.
      required:
      - tournament
      - name
      properties:
        level:
          type: array
          items:
            type: string
          description: It has finished, and these two are level where only one goes on. Enter a `lot` for them there.
        name:
          type: string
        tournament:
          $ref: '#/components/schemas/TournamentId'
    Trick:
      allOf:
      - type: object
        required:
        - cards
        properties:
          cards:
            type: array
            items:
              oneOf:
              - $ref: '#/components/schemas/Card'
              - type: 'null'
            description: The cards as played. As evidence, a card may be `null` and the list may stop early.
          leader:
            type:
            - integer
            - 'null'
            format: int32
            description: 'The seat that led. Default: whoever had to.'
            minimum: 0
        additionalProperties: false
      - type: object
        properties:
          cards:
            description: The cards as played. As evidence, a card may be `null` and the list may stop early.
      description: One trick.
      example:
        cards:
        - SA
        - S7
        leader: 1
    Trump:
      type: string
      description: |-
        The contract: a trump suit, or a way to play without one. Slalom and Guschti are named after
        their first trick. Guschti turns after five tricks, and `guschti_4` after four.
      enum:
      - C
      - S
      - H
      - D
      - obenabe
      - undenufe
      - no_trumps
      - all_trumps
      - slalom_obenabe
      - slalom_undenufe
      - guschti_obenabe
      - guschti_undenufe
      - guschti_4_obenabe
      - guschti_4_undenufe
    Turn:
      type: object
      description: Where a round in progress stands, and what may come next.
      required:
      - phase
      - calls
      - melds_allowed
      - cards
      - tricks
      - findings
      properties:
        calls:
          type: array
          items:
            $ref: '#/components/schemas/Bid'
          description: The calls allowed now, each ready to be sent.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The cards that may be played now, as far as the hands are known.
        declarer:
          type:
          - integer
          - 'null'
          format: int32
          description: The declarer's seat, once it is settled.
          minimum: 0
        doubled:
          type:
          - integer
          - 'null'
          format: int32
          description: 'With `points_bid`: how often it is doubled.'
          minimum: 0
        findings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
          description: The faults proved so far.
        melds_allowed:
          type: boolean
          description: Whether a meld may be announced now.
        phase:
          $ref: '#/components/schemas/Phase'
        points_bid:
          type:
          - integer
          - 'null'
          format: int32
          description: The highest bid of points so far.
        row:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Coiffeur: the row that is played.'
          minimum: 0
        seat:
          type:
          - integer
          - 'null'
          format: int32
          description: Whose turn it is. Absent when the round is over, or when a card decides who opens.
          minimum: 0
        trick:
          type:
          - integer
          - 'null'
          format: int32
          description: The trick in progress, counted from 1.
          minimum: 0
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/PlayedTrick'
          description: The tricks so far.
        tricks_bid:
          type:
          - integer
          - 'null'
          format: int32
          description: The highest bid so far.
          minimum: 0
        trump:
          oneOf:
          - $ref: '#/components/schemas/Trump'
            description: The contract, once it is settled.
          - type: 'null'
    Verdict:
      type: string
      description: '`fault` is proved whatever the gaps held. `clean` has every trick, and nothing wrong.'
      enum:
      - clean
      - fault
      - undecided
    Walkover:
      type: object
      required:
      - absent
      properties:
        absent:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The start numbers of those who did not come.
          maxItems: 4
          minItems: 1
      additionalProperties: false
      examples:
      - absent:
        - 1
    WatchLink:
      type: object
      required:
      - id
      - token
      - url
      - created_at
      properties:
        created_at:
          $ref: '#/components/schemas/Timestamp'
        id:
          $ref: '#/components/schemas/WatchLinkId'
        token:
          type: string
          description: The secret.
        url:
          type: string
          description: The page that shows it. The token is in the fragment, which reaches no log.
          example: https://jass.example/#/watch/TOKEN
    WatchLinkId:
      type: string
      format: uuid
    WatchLinkList:
      type: object
      required:
      - items
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WatchLink'
          description: Oldest first.
    WatchRequest:
      type: object
      required:
      - token
      properties:
        token:
          type: string
          description: Of a watch link.
      additionalProperties: false
    WatchedMatch:
      allOf:
      - $ref: '#/components/schemas/FeedTicket'
      - type: object
        required:
        - match
        properties:
          match:
            $ref: '#/components/schemas/Match'
  securitySchemes:
    accessToken:
      type: http
      scheme: bearer
      bearerFormat: JWT
