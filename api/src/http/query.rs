//! Query parameters, with errors that name the parameter.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use rules::text;
use serde::de::DeserializeOwned;
use service::Error;
use service::input::wrong_field;
use url::form_urlencoded::parse;

use super::problem::{Problem, Result};

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> Query<T> {
    pub fn read(query: &[u8]) -> service::Result<Self> {
        // PostgreSQL's text cannot hold a NUL.
        if let Some((name, _)) = parse(query).find(|(_, value)| value.contains('\0')) {
            return Err(Error::invalid(format!("/{name}"), text!("text-control-character")));
        }
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(parse(query)))
            .map(Self)
            .map_err(|error| wrong_field(&error))
    }
}

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Problem;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::read(request.query_string().as_bytes()).map_err(Problem::from))
    }
}
