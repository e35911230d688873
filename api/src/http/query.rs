//! Query parameters, with errors that name the parameter.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::de::DeserializeOwned;
use service::input::from_query;

use super::problem::{Problem, Result};

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> Query<T> {
    pub fn read(query: &[u8]) -> Result<Self> {
        Ok(Self(from_query(query)?))
    }
}

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Problem;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::read(request.query_string().as_bytes()))
    }
}
