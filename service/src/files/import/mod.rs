//! Bringing a file in: read it (`sheet` or `json`), compare it with the club
//! (`plan`), and add what is new (`store`) so that it can be taken back (`take_back`).

mod contents;
pub mod entrants;
mod former;
mod json;
mod known;
mod memory;
mod origin;
mod plan;
mod play;
mod report;
mod sheet;
mod store;
pub mod take_back;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bytes::Bytes;
use db::clubs::Club;
use db::{AccountId, ClubId, Connection, Time};
use importer::Partners;
pub use importer::Reading;
use importer::names::{key, tidy};
use rules::text;
use serde::Deserialize;
use sheets::{Limits, Locale};
use utoipa::IntoParams;

use super::turns::UploadTurn;
use super::{Files, SheetLocale};
use crate::clubs::house_rules::known_game;
use crate::clubs::{ClubRight, open_club, zone};
use crate::input::{LONGEST_NAME, Name, from_json};
use crate::slow_work::in_background;
use crate::store::{Sender, Transaction};
use crate::{Error, Kind, Result};
use contents::Contents;
use memory::{Lesson, Memory};
use plan::Plan;
pub use report::ImportReport;
use store::Storing;

const LIMITS: Limits = Limits { unpacked_bytes: 128 << 20, cells: 2_500_000 };
const PREVIEWED: usize = 20;
const MOST_PREVIEWED: usize = 1000;
const MOST_SHOWN_ROWS: usize = 50;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// Only say what would happen.
    dry_run: Option<bool>,
    /// How the file writes dates and numbers, where that is ambiguous: `en-GB`, `en-US`, `de`,
    /// `de-CH`, `nl`, `fr` or `nb`.
    #[param(value_type = Option<String>, example = "de-CH")]
    locale: Option<SheetLocale>,
    /// The game of rows that name none.
    #[param(example = "klaberjass")]
    game: Option<String>,
    /// For a sheet with players 1 to 4: `adjacent` if 1 and 2 play together, `opposite` if 1 and 3.
    #[param(inline)]
    partners: Option<Partners>,
    /// An `ImportReading` as JSON: the one that a dry run returned, changed or not, or a part of it.
    /// The club remembers it for sheets with the same headings.
    #[param(example = "{}")]
    reading: Option<String>,
    /// For the list of imports.
    #[param(example = "winter.xlsx")]
    file_name: Option<String>,
    /// How many new matches and evenings to list: 20 unless given, and at most 1,000.
    preview: Option<u16>,
    /// How many rows of each worksheet to give back as they stand, below its headings: at most 50.
    show_rows: Option<u8>,
    /// The row at which those begin.
    show_from: Option<u32>,
}

/// What a file is read with.
struct Context {
    club: Club,
    /// With the parameters laid over it.
    reading: Reading,
    file_name: Option<String>,
    memory: Memory,
    limits: Limits,
    previewed: usize,
    /// How many rows, and from which on.
    shown: (usize, u32),
    /// Nobody waits for the answer any more.
    stop: Arc<AtomicBool>,
}

impl Context {
    fn new(club: Club, query: ImportQuery) -> Result<Self> {
        let given = query.reading.as_deref().map(|json| from_json::<Reading>(json.as_bytes()));
        let mut reading = given.transpose().map_err(in_reading)?.unwrap_or_default();
        let pointer = if query.game.is_some() { "/game" } else { "/reading/game" };
        let game =
            query.game.or(reading.game).map(|game| known_game(&game, pointer)).transpose()?;
        let unknown = || Error::invalid("/reading/locale", text!("import-no-such-locale"));
        let locale =
            reading.locale.map(|tag| Locale::from_tag(&tag).ok_or_else(unknown)).transpose()?;
        let locale = query.locale.map(|locale| locale.0).or(locale);
        (reading.game, reading.locale) = (game.map(Into::into), locale.map(|it| it.tag().into()));
        reading.partners = query.partners.or(reading.partners);
        Ok(Self {
            club,
            reading,
            file_name: query.file_name.and_then(|name| {
                Name(tidy(&name).chars().take(LONGEST_NAME).collect()).checked("").ok()
            }),
            memory: Memory::default(),
            limits: LIMITS,
            previewed: query.preview.map_or(PREVIEWED, usize::from).min(MOST_PREVIEWED),
            shown: (
                query.show_rows.map_or(0, usize::from).min(MOST_SHOWN_ROWS),
                query.show_from.unwrap_or(0),
            ),
            stop: Arc::default(),
        })
    }

    fn go_on(&self) -> Result<()> {
        if self.stop.load(Ordering::Relaxed) { Err(hung_up()) } else { Ok(()) }
    }

    /// The keys of the names that the user has confirmed as they are spelt.
    fn confirmed_names(&self) -> HashSet<String> {
        let all = self.reading.names.iter().map(|(name, players)| (key(name), players));
        all.filter(|(name, all)| all.iter().any(|it| key(it) == *name))
            .map(|(name, _)| name)
            .collect()
    }

    /// The same for all moments of one of the club's days.
    fn day_of(&self, time: Time) -> chrono::NaiveDate {
        zone(&self.club).day(time)
    }
}

fn hung_up() -> Error {
    Error::unavailable("the sender has hung up")
}

/// The parameter's own text is no body, so whatever is wrong with it is a wrong field.
fn in_reading(error: Error) -> Error {
    let is_broken = error.kind() == Kind::Malformed;
    let fault = error.into_fault();
    let text = if is_broken { text!("import-reading-broken") } else { fault.text };
    Error::invalid(format!("/reading{}", fault.pointer), text)
}

/// Leave to send a file, which is given before the file is let into memory.
pub struct Upload {
    context: Context,
    dry_run: bool,
    _stop: StopWhenDropped,
    turn: UploadTurn,
}

struct StopWhenDropped(Arc<AtomicBool>);

impl Drop for StopWhenDropped {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// `bytes` is the size that the sender has announced.
pub async fn admit(
    files: &Files,
    account: AccountId,
    id: ClubId,
    query: ImportQuery,
    bytes: Option<u64>,
) -> Result<Upload> {
    let dry_run = query.dry_run == Some(true);
    let opening = files.store.read(account, move |transaction| {
        let mut context = Context::new(open(transaction, id)?, query)?;
        context.memory = Memory::of(transaction.connection, id)?;
        Ok(context)
    });
    let context = opening.await?;
    files.limits.files.take(&account)?;
    let turn = files.turns.upload(account, bytes).await?;
    Ok(Upload { _stop: StopWhenDropped(context.stop.clone()), context, dry_run, turn })
}

impl Upload {
    /// Dropping this stops the reading. Once the storing has begun, it goes on to its end.
    pub async fn import(self, files: &Files, sender: Sender, file: Bytes) -> Result<ImportReport> {
        let Self { context, dry_run, _stop, turn } = self;
        // The closures own the permits, so that a client that hangs up frees none while the work
        // still runs.
        let (id, turns) = (context.club.id, (turn, files.turns.imports.take().await?));
        tracing::info!(bytes = file.len(), "reading an import");
        let (limits, account) = (files.limits.clone(), sender.account);
        let reading = in_background(move || {
            let _charged = limits.work.measure(account);
            (read(&file, &context), context, turns)
        });
        let (contents, context, turns) = reading?.await?;
        let key = sender.key.clone().filter(|_| !dry_run);
        let planning = files.store.read(sender.account, move |transaction| {
            open(transaction, id)?;
            let receipt = key.map(|key| key.receipt(transaction)).transpose()?.flatten();
            if !dry_run && receipt.is_none() {
                refuse_while_busy(transaction.connection, id)?;
            }
            let mut plan = Plan::of(transaction.connection, &context, contents?)?;
            plan.origin = Some(plan.origin(&context, transaction.account));
            let lessons = Lesson::all(&context.reading, &plan.contents.lessons);
            Ok((plan.report(&context), plan, lessons, receipt.is_some(), turns))
        });
        let (report, plan, lessons, is_repeat, turns) = planning.await?;
        if dry_run {
            return Ok(report);
        } else if is_repeat {
            // The store finds the key's receipt, and gives that.
            return files.store.write(sender, |_| Err(busy())).await;
        }
        plan.contents.refuse_problems()?;
        let store = files.store.clone();
        let storing = tokio::spawn(async move {
            let _turns = turns;
            Storing::new(id, plan, lessons).run(&store, sender, report).await
        });
        storing.await.map_err(Error::internal)?
    }
}

fn open(transaction: &mut Transaction, id: ClubId) -> Result<Club> {
    open_club(transaction, id, ClubRight::Keep).map(|(club, _)| club)
}

/// Half an import may yet vanish, so no other is planned on it.
fn refuse_while_busy(connection: &mut Connection, club: ClubId) -> Result<()> {
    if db::imports::is_under_way(connection, club)? { Err(busy()) } else { Ok(()) }
}

fn busy() -> Error {
    Error::new(Kind::Unavailable, "unavailable", text!("import-busy")).retry_after(5)
}

/// Fails only where the file is over a limit. What is wrong in it is part of its contents.
fn read(file: &[u8], context: &Context) -> Result<Contents> {
    let mut contents = Contents::default();
    match json::text(file) {
        Some(json) => json::read(&json, context, &mut contents)?,
        None => sheet::read(file, context, &mut contents)?,
    }
    Ok(contents)
}

/// Reads a file as an import does, and keeps nothing. A first line that is JSON is the reading.
#[cfg(feature = "fuzz")]
pub fn read_import(input: &[u8]) {
    let club = Club {
        id: ClubId(Default::default()),
        name: String::new(),
        time_zone: "Europe/Zurich".into(),
        house_rules: Default::default(),
        created_at: Time::from_micros(0),
    };
    let first = input.split(|byte| *byte == b'\n').next().unwrap_or_default();
    let is_reading = first.len() < input.len() && serde_json::from_slice::<Reading>(first).is_ok();
    let reading = is_reading.then(|| String::from_utf8_lossy(first).into_owned());
    if let Ok(context) =
        Context::new(club, ImportQuery { reading, show_rows: Some(3), ..Default::default() })
    {
        // Or a few bytes that fill a million cells would take up the whole run.
        let context =
            Context { limits: Limits { unpacked_bytes: 1 << 16, cells: 2000 }, ..context };
        drop(read(&input[if is_reading { first.len() + 1 } else { 0 }..], &context));
    }
}
