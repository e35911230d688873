use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Sha256, Sha512};

use crate::support::*;

pub const SECRET: &str = "the secret of this test's own server, long enough for HS512 as well";

fn sign(claims: &Value, algorithm: &str, secret: &str) -> String {
    fn mac<M: Mac + KeyInit>(secret: &str, text: &str) -> String {
        let mac = M::new_from_slice(secret.as_bytes()).unwrap().chain_update(text);
        BASE64.encode(mac.finalize().into_bytes())
    }
    let parts = [&json!({"typ": "JWT", "alg": algorithm}), claims];
    let text = parts.map(|part| BASE64.encode(part.to_string())).join(".");
    let mac = if algorithm == "HS512" { mac::<Hmac<Sha512>> } else { mac::<Hmac<Sha256>> };
    format!("{text}.{}", mac(secret, &text))
}

/// The tokens as they are a quarter of an hour later, on a server with [`SECRET`].
pub fn expired(tokens: &Value) -> Value {
    let claims = tokens["access_token"].as_str().unwrap().split('.').nth(1).unwrap();
    let claims: Value = serde_json::from_slice(&BASE64.decode(claims).unwrap()).unwrap();
    let past = json!({"exp": claims["iat"].as_i64().unwrap() - 1});
    with(tokens.clone(), json!({"access_token": sign(&with(claims, past), "HS256", SECRET)}))
}

#[test]
fn only_a_current_token_that_this_server_signed_for_its_api_is_accepted() {
    let server = Server::start_with(&["--jwt-secret", SECRET]);
    let tokens = server.stranger().post_empty("/v1/auth/guest").expect(200);
    let parts: Vec<_> = tokens["access_token"].as_str().unwrap().split('.').collect();
    let claims: Value = serde_json::from_slice(&BASE64.decode(parts[1]).unwrap()).unwrap();
    let ask = |token: &str| {
        server.stranger().with("Authorization", format!("Bearer {token}")).get("/v1/matches")
    };
    let changed = |change| sign(&with(claims.clone(), change), "HS256", SECRET);
    let without = |claim| {
        let mut claims = claims.clone();
        claims.as_object_mut().unwrap().remove(claim).unwrap();
        sign(&claims, "HS256", SECRET)
    };

    // So each refusal below is for its one change.
    ask(&changed(json!({}))).expect(200);

    ask(expired(&tokens)["access_token"].as_str().unwrap()).problem(401, "token_expired");
    let other_account = with(claims.clone(), json!({"sub": uuid::Uuid::new_v4()})).to_string();
    for (fault, token) in [
        ("unsigned", format!("{}.{}.", BASE64.encode(r#"{"alg":"none"}"#), parts[1])),
        ("signature cut off", format!("{}.{}.", parts[0], parts[1])),
        ("claims changed", format!("{}.{}.{}", parts[0], BASE64.encode(other_account), parts[2])),
        ("another key", sign(&claims, "HS256", &SECRET.to_uppercase())),
        ("another algorithm", sign(&claims, "HS512", SECRET)),
        ("another audience", changed(json!({"aud": "someone-else"}))),
        ("another issuer", changed(json!({"iss": "someone-else"}))),
        ("no such session", changed(json!({"sid": uuid::Uuid::new_v4()}))),
        ("no audience", without("aud")),
        ("no issuer", without("iss")),
        ("no expiry", without("exp")),
        ("a refresh token", tokens["refresh_token"].as_str().unwrap().to_owned()),
    ] {
        let refused = ask(&token);
        assert_eq!(refused.status, 401, "{fault}");
        refused.problem(401, "invalid_token");
        assert_eq!(refused.header("www-authenticate"), "Bearer");
    }
}
