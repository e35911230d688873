//! Replies that a browser saves as a file.

use actix_web::http::header::{
    CACHE_CONTROL, Charset, ContentDisposition, DispositionParam, DispositionType, ExtendedValue,
    X_CONTENT_TYPE_OPTIONS,
};
use actix_web::{HttpResponse, HttpResponseBuilder};
use sheets::{Cell, Format, Locale, Writer};
use unicode_normalization::UnicodeNormalization;

use crate::http::{Problem, Result};

/// In characters. File systems allow 255 bytes.
const LONGEST_NAME: usize = 60;

/// A table that is small enough to be held in memory. `title` names the file and the worksheet.
pub fn table(
    format: Format,
    locale: Locale,
    title: &str,
    header: &[String],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Result<HttpResponse> {
    let write = || {
        let mut writer = Writer::new(format, locale, title, header, Vec::new())?;
        rows.into_iter().try_for_each(|row| writer.row(&row))?;
        writer.finish()
    };
    let file = write().map_err(Problem::internal)?;
    Ok(attachment(title, format.extension(), format.media_type()).body(file))
}

/// Of `title`, only letters and digits reach the header.
pub(super) fn attachment(title: &str, extension: &str, media_type: &str) -> HttpResponseBuilder {
    let file_name = |title: String| {
        let words = title.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST_NAME).collect();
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
        .content_type(media_type)
        .insert_header(ContentDisposition { disposition: DispositionType::Attachment, parameters })
        .insert_header((CACHE_CONTROL, "no-store"))
        .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"));
    response
}
