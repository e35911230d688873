use std::sync::{Arc, RwLock};
use std::time::Duration;

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

/// One phone.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    server: Arc<RwLock<String>>,
    headers: Vec<(String, String)>,
}

impl Client {
    pub(super) fn new(server: Arc<RwLock<String>>) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(120)));
        Self { agent: config.build().into(), server, headers: Vec::new() }
    }

    pub fn of(url: &str) -> Self {
        Self::new(Arc::new(url.to_owned().into()))
    }

    /// This client, sending one more header.
    pub fn with(&self, name: &str, value: impl ToString) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        client.headers.push((name.to_owned(), value.to_string()));
        client
    }

    pub fn signed_in(&self, tokens: &Value) -> Self {
        self.with("Authorization", format!("Bearer {}", tokens["access_token"].as_str().unwrap()))
    }

    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Response {
        self.send("POST", path, body.to_string())
    }

    pub fn post_empty(&self, path: &str) -> Response {
        self.send("POST", path, "")
    }

    pub fn put(&self, path: &str, body: Value) -> Response {
        self.send("PUT", path, body.to_string())
    }

    pub fn patch(&self, path: &str, body: Value) -> Response {
        self.send("PATCH", path, body.to_string())
    }

    pub fn delete(&self, path: &str) -> Response {
        self.send("DELETE", path, "")
    }

    /// Creates a match, and gives its path.
    pub fn open_match(&self, request: Value) -> String {
        let created = self.post("/v1/matches", request).expect(201);
        format!("/v1/matches/{}", created["id"].as_str().unwrap())
    }

    pub fn account(&self) -> String {
        self.get("/v1/account").expect(200)["id"].as_str().unwrap().to_owned()
    }

    /// Lets another phone into the match.
    pub fn let_in(&self, table: &str, other: &Self) {
        let code = self.post_empty(&format!("{table}/join-code")).expect(200);
        other.post("/v1/join", serde_json::json!({"code": code["code"]})).expect(200);
    }

    /// Lets another phone into the match, and names it as the referee.
    pub fn appoint(&self, table: &str, referee: &Self) -> Response {
        self.let_in(table, referee);
        self.put(&format!("{table}/referee"), serde_json::json!({"account": referee.account()}))
    }

    pub fn account_id(&self) -> Value {
        self.get("/v1/account").expect(200)["id"].take()
    }

    /// The path under which this phone's account is a member of the match.
    pub fn membership(&self, table: &str) -> String {
        let access = self.get(&format!("{table}/access")).expect(200);
        let mut members = access["members"].as_array().unwrap().iter();
        let own = members.find(|member| member["you"] == true).unwrap();
        format!("{table}/members/{}", own["account"].as_str().unwrap())
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Response {
        self.try_send(method, path, body).unwrap()
    }

    /// Fails where no whole reply arrives.
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl AsRef<[u8]>,
    ) -> Result<Response, ureq::Error> {
        let (head, mut body) = self.begin(method, path, body.as_ref())?.into_parts();
        let body = body.with_config().limit(u64::MAX).read_to_vec()?;
        Ok(Response { status: head.status.as_u16(), headers: head.headers, body })
    }

    /// Returns once the reply's head has come.
    pub fn begin(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> Result<ureq::http::Response<ureq::Body>, ureq::Error> {
        let url = format!("{}{path}", self.server.read().unwrap());
        let mut request = Request::builder().method(method).uri(url);
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        match (method, body) {
            ("GET" | "HEAD" | "OPTIONS", []) => self.agent.run(request.body(())?),
            (_, body) => self.agent.run(request.body(body)?),
        }
    }
}

pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Response {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// `null` for a body that is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// Empty for a header that is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        self.json()
    }

    /// A problem document with this status and code.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(
            (&problem["status"], &problem["code"]),
            (&status.into(), &code.into()),
            "{problem}"
        );
        assert!(problem["detail"].as_str().unwrap().contains(' '), "not a sentence: {problem}");
        problem
    }

    /// A 422 that points to this field; gives its `detail`.
    #[track_caller]
    pub fn refused_at(&self, pointer: &str) -> String {
        let problem = self.expect(422);
        self.problem(422, problem["code"].as_str().unwrap());
        assert_eq!(problem["errors"][0]["pointer"], pointer, "{problem}");
        problem["detail"].as_str().unwrap().to_owned()
    }
}
