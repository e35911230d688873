//! A signed-in client of the API's routes, within this process.

use actix_web::test::{self, TestRequest};
use anyhow::{Context, Result, anyhow, ensure};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use serde_json::{Value, json};

use crate::app::App;
use crate::{http, routes};

type Send = Box<dyn Fn(TestRequest) -> LocalBoxFuture<'static, Result<Value>>>;

pub struct Phone {
    send: Send,
    token: Option<String>,
}

impl Phone {
    pub async fn register(app: App, username: &str, password: &str) -> Result<Self> {
        let site = actix_web::App::new()
            .configure(|config| app.share(config))
            .wrap(actix_web::middleware::from_fn(http::envelope))
            .configure(|config| http::register(config, routes::table()));
        let site = std::rc::Rc::new(test::init_service(site).await);
        let send = move |request: TestRequest| {
            let site = site.clone();
            async move {
                let reply = test::try_call_service(&*site, request.to_request()).await;
                let reply = reply.map_err(|error| anyhow!("{error}"))?;
                let accepted = reply.status().is_success();
                let body: Value = serde_json::from_slice(&test::read_body(reply).await)?;
                ensure!(accepted, "the demonstration was refused: {body}");
                Ok(body)
            }
            .boxed_local()
        };
        let mut phone = Self { send: Box::new(send), token: None };
        let credentials = json!({"username": username, "password": password});
        let tokens = phone.post("/v1/auth/register", credentials).await?;
        phone.token = Some(text(&tokens["access_token"])?);
        Ok(phone)
    }

    pub async fn post(&self, path: &str, body: Value) -> Result<Value> {
        let mut request = TestRequest::post().uri(path).set_json(body);
        if let Some(token) = &self.token {
            request = request.insert_header(("Authorization", format!("Bearer {token}")));
        }
        (self.send)(request).await
    }
}

pub fn text(value: &Value) -> Result<String> {
    value.as_str().map(String::from).with_context(|| format!("expected text, got {value}"))
}
