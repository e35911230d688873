//! Files: uploaded as a body, and downloaded under a name.

use actix_web::http::header::{
    CACHE_CONTROL, Charset, ContentDisposition, DispositionParam, DispositionType, ExtendedValue,
    X_CONTENT_TYPE_OPTIONS,
};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use service::files::FileName;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::body::FromBody;

/// In bytes. File systems allow 255.
const LONGEST_NAME: usize = 200;

/// A file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct File(pub Bytes);

impl FromBody for File {
    const MOST_BYTES: usize = 64 << 20;

    fn from_body(body: Bytes) -> service::Result<Self> {
        Ok(Self(body))
    }
}

/// Of `title`, only letters and digits reach the header.
pub fn attachment(FileName { title, extension, media_type }: &FileName) -> HttpResponseBuilder {
    let file_name = |title: String| {
        let words = title.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut stem = words.join("-");
        stem.truncate(stem.floor_char_boundary(LONGEST_NAME));
        format!("{}.{extension}", if stem.is_empty() { "jasskeeper" } else { &stem })
    };
    let parameters = vec![
        DispositionParam::Filename(file_name(title.nfd().filter(char::is_ascii).collect())),
        DispositionParam::FilenameExt(ExtendedValue {
            charset: Charset::Ext("UTF-8".into()),
            language_tag: None,
            value: file_name(title.into()).into_bytes(),
        }),
    ];
    let mut response = HttpResponse::Ok();
    response
        .content_type(*media_type)
        .insert_header(ContentDisposition { disposition: DispositionType::Attachment, parameters })
        .insert_header((CACHE_CONTROL, "no-store"))
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"));
    response
}
