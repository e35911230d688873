use std::io::{BufRead, BufReader, Lines};

use super::{Client, Value};

/// An open live feed.
pub struct Feed(Lines<BufReader<ureq::BodyReader<'static>>>);

#[derive(Debug, Default)]
pub struct FeedEvent {
    pub name: Option<String>,
    pub id: Option<i64>,
    /// The id of a page of changes.
    pub cursor: Option<String>,
    /// `null` for a heartbeat.
    pub data: Value,
}

impl Client {
    #[track_caller]
    pub fn follow(&self, path: &str) -> Feed {
        let response = self.with("Accept", "text/event-stream").begin("GET", path, &[]).unwrap();
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Feed(BufReader::new(response.into_body().into_reader()).lines())
    }
}

impl Feed {
    /// An event or a heartbeat; `None` where the server has ended the feed.
    pub fn block(&mut self) -> Option<FeedEvent> {
        let mut event = FeedEvent::default();
        loop {
            match self.0.next()?.unwrap().split_once(": ") {
                None => return Some(event),
                Some(("event", name)) => event.name = Some(name.to_owned()),
                Some(("id", id)) if event.name.as_deref() == Some("changes") => {
                    event.cursor = Some(id.to_owned());
                }
                Some(("id", id)) => event.id = Some(id.parse().unwrap()),
                Some(("data", json)) => event.data = serde_json::from_str(json).unwrap(),
                Some((field, _)) => assert_eq!(field, "", "neither a field nor a comment"),
            }
        }
    }

    pub fn event(&mut self) -> FeedEvent {
        self.next().expect("the feed has ended")
    }

    /// The ids that come, up to `last`.
    pub fn ids_until(&mut self, last: i64) -> Vec<i64> {
        let mut ids = Vec::new();
        while ids.last().is_none_or(|id| *id < last) {
            ids.extend(self.event().id);
        }
        ids
    }

    /// The ids that come before the feed ends.
    pub fn ids_to_the_end(self) -> Vec<i64> {
        self.filter_map(|event| event.id).collect()
    }
}

impl Iterator for Feed {
    type Item = FeedEvent;

    fn next(&mut self) -> Option<FeedEvent> {
        std::iter::from_fn(|| self.block()).find(|event| !event.data.is_null())
    }
}
