//! A tournament's entrants from a sheet: a row for each player, or for each pair.

use bytes::Bytes;
use db::tournaments::TournamentId;
use db::{AccountId, ClubId};
use importer::entrants::Entrants;
use importer::remarks::Remark;
use rules::text;
use rules::text::{Localize, Wording};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Context, ImportQuery, Upload};
use crate::Result;
use crate::files::Files;
use crate::input::Name;
use crate::slow_work::in_background;
use crate::tournaments::entrants::{MOST_ENTRANTS, too_many};
use crate::tournaments::evening::organise;

#[derive(Serialize, ToSchema)]
pub struct EntrantList {
    /// In the sheet's order, and as `POST /v1/tournaments/{id}/entrants` takes them.
    entrants: Vec<ListedEntrant>,
    /// Rows that could not be read.
    problems: Vec<Remark>,
    notes: Vec<Remark>,
}

#[derive(Serialize, ToSchema)]
struct ListedEntrant {
    players: Vec<ListedPlayer>,
}

#[derive(Serialize, ToSchema)]
struct ListedPlayer {
    name: String,
}

impl Localize for EntrantList {
    fn localize(&mut self, wording: Wording) {
        self.problems.iter_mut().chain(&mut self.notes).for_each(|remark| remark.localize(wording));
    }
}

pub struct EntrantUpload {
    upload: Upload,
    are_pairs: bool,
}

pub async fn admit(
    files: &Files,
    account: AccountId,
    id: TournamentId,
    bytes: Option<u64>,
) -> Result<EntrantUpload> {
    let opening = files.store.read(account, move |transaction| {
        let evening = organise(transaction, id)?;
        Ok((evening.row.club_id, evening.terms.format.players_per_entrant() == 2))
    });
    let (club, are_pairs): (ClubId, _) = opening.await?;
    let upload = super::admit(files, account, club, ImportQuery::default(), bytes).await?;
    Ok(EntrantUpload { upload, are_pairs })
}

impl EntrantUpload {
    pub async fn read(self, files: &Files, file: Bytes) -> Result<EntrantList> {
        let Self { upload: Upload { context, _stop, turn, .. }, are_pairs } = self;
        let turns = (turn, files.turns.imports.take().await?);
        let reading = in_background(move || {
            let _turns = turns;
            read(&file, &context, are_pairs)
        });
        reading?.await?
    }
}

fn read(file: &[u8], context: &Context, are_pairs: bool) -> Result<EntrantList> {
    let Entrants { all, mut problems, notes } =
        context.lend(|context| importer::entrants::read(file, context, are_pairs))?;
    let (mut entrants, needed) = (Vec::new(), 1 + usize::from(are_pairs));
    for (place, names) in all {
        let player = |name| Name(name).checked("").map(|name| ListedPlayer { name });
        match names.into_iter().map(player).collect::<Result<Vec<_>>>() {
            Err(error) => problems.add(place.says(error.into_fault().text)),
            Ok(players) if players.len() != needed => {
                problems.add(place.says(text!("entrant-size", needed = needed)));
            }
            Ok(_) if entrants.len() == MOST_ENTRANTS => {
                problems.add(place.says(too_many()));
                break;
            }
            Ok(players) => entrants.push(ListedEntrant { players }),
        }
    }
    Ok(EntrantList { entrants, problems: problems.list(), notes: notes.list() })
}
