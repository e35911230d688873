//! QR codes, so that an app or a printed card needs no library for them.

use actix_web::HttpResponse;
use actix_web::http::header::{CacheControl, CacheDirective};
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use rules::text;
use serde::Deserialize;
use service::Error;
use utoipa::ToSchema;

use crate::http::{Body, Result};

const MOST_BYTES: usize = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QrRequest {
    /// At most 500 bytes. Only the app knows the address under which its users reach the server.
    #[schema(min_length = 1, max_length = 500)]
    #[schema(example = "https://jass.example/#/join/7K2M-9QXD")]
    text: String,
}

/// Draw a QR code
///
/// A POST, because the link that it draws is a secret and must not stand in a URL.
#[utoipa::path(
    post, path = "/v1/qr", request_body = QrRequest,
    responses((status = 200, description = "Black on white, with its margin.", body = String, content_type = "image/svg+xml")),
)]
pub async fn draw_qr_code(Body(request): Body<QrRequest>) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok()
        .content_type("image/svg+xml")
        .insert_header(CacheControl(vec![CacheDirective::NoStore]))
        .body(svg(&request.text)?))
}

pub fn svg(text: &str) -> Result<String> {
    if !(1..=MOST_BYTES).contains(&text.len()) {
        return Err(Error::invalid("/text", text!("qr-text-length", most = MOST_BYTES)).into());
    }
    let code = QRBuilder::new(text).ecl(ECL::M).build().map_err(Error::internal)?;
    Ok(SvgBuilder::default().to_str(&code))
}
