//! Answering a write to a match, in the caller's language and as fully as the caller likes.

use actix_web::HttpRequest;
use rules::text::Wording;
use serde::Serialize;
use service::matches::Decided;

use super::language::Reader;
use super::problem::Result;
use super::reply::Reply;

#[derive(Clone, Copy)]
pub struct Showing {
    pub wording: Wording,
    /// Unless the caller has sent `Prefer: return=minimal` (RFC 7240).
    pub with_match: bool,
}

impl Showing {
    pub(super) fn asked(request: &HttpRequest) -> Self {
        let headers = request.headers().get_all("prefer").filter_map(|header| header.to_str().ok());
        let mut preferences = headers
            .flat_map(|header| header.split([',', ';']))
            .filter_map(|one| one.split_once('='));
        let minimal = preferences.any(|(name, value)| {
            name.trim().eq_ignore_ascii_case("return")
                && value.trim().trim_matches('"') == "minimal"
        });
        Self { wording: Reader::of(request), with_match: !minimal }
    }

    pub fn of(self, decided: Decided) -> Shown {
        Shown(decided, self)
    }
}

pub struct Shown(Decided, Showing);

impl Shown {
    pub fn whole(self) -> Result<Reply> {
        Ok(Reply::whole_match(&self.0.loaded, self.1.wording)?.created_if(self.0.created))
    }

    pub fn round(self) -> Result<Reply> {
        self.reply(self.0.round_reply(self.1.wording, self.1.with_match)?)
    }

    pub fn step(self) -> Result<Reply> {
        self.reply(self.0.step_reply(self.1.wording, self.1.with_match))
    }

    pub fn dispute(self) -> Result<Reply> {
        self.reply(self.0.dispute_reply(self.1.wording, self.1.with_match)?)
    }

    fn reply(&self, body: impl Serialize) -> Result<Reply> {
        Ok(Reply::ok(body)?.created_if(self.0.created).at_version(self.0.loaded.version()))
    }
}
