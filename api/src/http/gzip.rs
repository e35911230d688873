//! Compression, for the large replies that hold nobody's secrets.

use std::io::{self, Write};

use actix_web::http::header::{self, AcceptEncoding, Encoding, HeaderValue};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, Responder};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::problem::Result;
use super::reply::Reply;

pub fn accepts_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(Encoding::gzip())
}

pub fn gzip(plain: &[u8]) -> io::Result<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(plain)?;
    Ok(encoder.finish()?.into())
}

impl Reply {
    pub fn gzipped_if_accepted(self, request: &HttpRequest) -> Result<HttpResponse> {
        if !accepts_gzip(request) {
            return Ok(self.respond_to(request));
        }
        let body = gzip(&self.body)?;
        let mut response = Self { body, ..self }.respond_to(request);
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        Ok(response)
    }
}
