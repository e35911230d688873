//! For the room: the projector's board, and the prize list as a spreadsheet.

use actix_web::HttpResponse;
use actix_web::web::{Data, Path};
use db::tournaments::TournamentId;
use rules::text;
use rules::text::Text;
use serde::{Deserialize, Serialize};
use sheets::{Cell, Format};
use tournament::{Outing, RankBy, SessionScore, Standing};
use utoipa::{IntoParams, ToSchema};

use super::evening::{Evening, TournamentStatus};
use super::ranking::TournamentStanding;
use super::view::SessionView;
use crate::app::App;
use crate::auth::Caller;
use crate::clubs::ClubRight;
use crate::files::export::File;
use crate::files::{self, SheetLocale};
use crate::http::{Query, Reply, Result};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct BoardQuery {
    /// The last one drawn, unless given.
    session: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct TournamentBoard {
    name: String,
    status: TournamentStatus,
    planned_sessions: u32,
    /// `null` before the first draw.
    session: Option<SessionView>,
    ranked_by: RankBy,
    ranking: Vec<TournamentStanding>,
}

/// Read the board
///
/// Who sits where, which tables are still playing, and the ranking, all at one moment and without
/// join codes. A projector asks every few seconds.
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/board", params(("id" = TournamentId, Path), BoardQuery),
    responses((status = 200, description = "The board.", body = TournamentBoard)),
)]
pub async fn get_tournament_board(
    app: Data<App>,
    caller: Caller,
    id: Path<TournamentId>,
    Query(query): Query<BoardQuery>,
) -> Result<Reply> {
    let reading = app.database.read(move |connection| {
        let evening = Evening::open(connection, caller.account, *id, ClubRight::Belong)?;
        let asked = query.session.map(|number| evening.session(number)).transpose()?;
        Reply::ok(&TournamentBoard {
            name: evening.row.name.clone(),
            status: evening.status(),
            planned_sessions: evening.terms.planned_sessions,
            session: asked.or(evening.sessions.last()).map(|shown| evening.session_view(shown)),
            ranked_by: evening.terms.ranking.by,
            ranking: evening.ranking_view(),
        })
    });
    reading.await
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum RankingFormat {
    #[default]
    Csv,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct RankingFileQuery {
    #[serde(default)]
    #[param(inline)]
    format: RankingFormat,
    /// Sets the headings' language and the CSV's separator: `en`, `de`, `de-CH`, `nl`, `fr` or `nb`.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
}

/// Download the ranking
#[utoipa::path(
    get, path = "/v1/tournaments/{id}/ranking/export",
    params(("id" = TournamentId, Path), RankingFileQuery),
    responses((status = 200, description = "A row for each entrant.", content(
        (File = "text/csv"),
        (File = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    ))),
)]
pub async fn export_ranking(
    app: Data<App>,
    caller: Caller,
    id: Path<TournamentId>,
    Query(query): Query<RankingFileQuery>,
) -> Result<HttpResponse> {
    let SheetLocale(locale) = query.locale.unwrap_or_default();
    let format = match query.format {
        RankingFormat::Csv => Format::Csv,
        RankingFormat::Xlsx => Format::Xlsx,
    };
    let open =
        move |connection: &mut _| Evening::open(connection, caller.account, *id, ClubRight::Belong);
    let evening = app.database.read(open).await?;
    let wording = files::wording(locale);
    let header: Vec<_> = headings(&evening).iter().map(|heading| wording.say(heading)).collect();
    let rows = evening.standings().into_iter().map(|standing| row(&evening, &standing));
    let title = format!("{} {}", evening.row.name, evening.row.day);
    files::reply::table(format, locale, &title, &header, rows)
}

/// The sessions, less what is dropped and the penalties, add up to the points.
fn headings(evening: &Evening) -> Vec<Text> {
    let heading = |name: &str| text!(format!("ranking-{name}"));
    let names = ["player", "partner"].into_iter().take(evening.terms.format.players_per_entrant());
    let sessions = (1..=evening.drawn()).map(|number| text!("ranking-session", number = number));
    (["rank", "number"].into_iter().chain(names).chain(["points"]).map(heading))
        .chain(sessions)
        .chain(evening.terms.ranking.drop_worst.then(|| heading("dropped")))
        .chain(["penalties", "wins", "draws", "difference", "best-session"].map(heading))
        .collect()
}

fn row(evening: &Evening, standing: &Standing) -> Vec<Cell> {
    let count = |count: usize| Cell::Integer(count as i64);
    let points = |score: &SessionScore| match score.outing {
        Outing::Played { .. } | Outing::SatOut => score.points.into(),
        Outing::StillPlaying | Outing::Absent => Cell::Empty,
    };
    let players = evening.entrant(standing.entrant).into_iter().flat_map(|one| &one.players);
    let mut cells = vec![count(standing.rank), standing.entrant.into()];
    cells.extend(players.map(|player| player.name.as_str().into()));
    cells.push(standing.points.into());
    cells.extend(standing.sessions.iter().map(points));
    if evening.terms.ranking.drop_worst {
        cells
            .push(standing.sessions.iter().find(|score| score.dropped).map_or(Cell::Empty, points));
    }
    cells.extend([standing.penalties.into(), count(standing.wins), count(standing.draws)]);
    cells.extend([standing.difference.into(), standing.best_session.into()]);
    cells
}
