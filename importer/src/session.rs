//! One reading of one file: what all its worksheets share.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::Ordering;

use rules::text::Text;
use rules::{GameDescription, text};
use sheets::{ReadError, Workbook};

use crate::games::{self, Named};
use crate::names::key;
use crate::propose::heading;
use crate::remarks::{Place, Remark, Remarks, Topic};
use crate::{Context, Error};

const MOST_ROWS: usize = 250_000;

pub struct Session<'a> {
    pub context: &'a Context<'a>,
    /// Of rows that name none, by the reading.
    pub game: Named,
    /// The game of the club's last import with these headings.
    pub last_game: OnceCell<&'static GameDescription>,
    /// The reading's, by [`key`].
    names: HashMap<String, &'a [String]>,
    pub remembered: RefCell<BTreeMap<String, Vec<String>>>,
    pub problems: RefCell<Remarks>,
    pub notes: RefCell<Remarks>,
}

impl<'a> Session<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        let game = context.reading.game.as_deref().and_then(games::described);
        let names = context.reading.names.iter().map(|(name, all)| (key(name), &all[..])).collect();
        let (last_game, remembered, problems, notes) = Default::default();
        Self { context, game, last_game, names, remembered, problems, notes }
    }

    pub fn problem(&self, remark: Remark) {
        self.problems.borrow_mut().add(remark);
    }

    pub fn note(&self, remark: Remark) {
        self.notes.borrow_mut().add(remark);
    }

    pub fn go_on(&self) -> Result<(), Error> {
        if self.context.stop.load(Ordering::Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    /// Whom the user has said that a name stands for, now or in an earlier import.
    pub fn players_named(&self, written: &str) -> Option<Vec<String>> {
        if let Some(given) = self.names.get(&key(written)) {
            return Some(given.to_vec()).filter(|given| !given.is_empty());
        }
        let players = self.context.memory.players(written)?;
        self.remembered.borrow_mut().insert(written.into(), players.clone());
        Some(players)
    }

    /// For so many players: the game of last time, else one that the club has house rules for,
    /// else the first. It is asked about.
    pub fn assume_game(&self, seats: usize) -> Named {
        let is_last = |id| self.last_game.get().is_some_and(|last| last.id == id);
        let is_usual = |id| self.context.usual_games.contains(&id);
        let fitting = games::ALL.iter().filter(|game| games::seats(game, seats));
        let game = fitting.min_by_key(|game| (!is_last(game.id), !is_usual(game.id)))?;
        let text = text!("import-game-assumed", seats = seats, game = game.name.clone());
        self.note(Place::default().says(text).asking(Topic::Game).suggesting(game.id));
        Some(game)
    }

    /// `None`, with a problem, where the file is no sheet.
    pub fn open(&self, file: &[u8]) -> Result<Option<Workbook>, Error> {
        let Context { reading, limits, stop, .. } = self.context;
        let format = reading.sheets.first().map(|first| first.text_format()).transpose()?;
        let is_heading = |text: &str| heading(text).is_some();
        let opened = sheets::open(file, *limits, format.unwrap_or_default(), is_heading, stop);
        self.go_on()?;
        let too_large = |text| Err::<Text, _>(Error::TooLarge(text));
        let cause = match opened {
            Ok(book) if book.sheets.iter().map(|it| it.rows.len()).sum::<usize>() > MOST_ROWS => {
                too_large(text!("import-rows", most = MOST_ROWS))?
            }
            Ok(book) => {
                if let Some(name) = book.assumed_encoding {
                    self.note(Place::default().says(text!("import-not-unicode", encoding = name)));
                }
                return Ok(Some(book));
            }
            Err(ReadError::Empty) => text!("import-empty"),
            Err(ReadError::OtherFormat(format)) => text!("import-other-format", format = format),
            Err(ReadError::Binary) => text!("import-binary"),
            Err(ReadError::OldOrLockedWorkbook) => text!("import-locked-workbook"),
            Err(ReadError::DamagedWorkbook) => text!("import-damaged-workbook"),
            Err(ReadError::BrokenEncoding { line }) => text!("import-broken-encoding", line = line),
            Err(ReadError::OpenQuote { row }) => text!("import-open-quote", row = row),
            Err(ReadError::TooLarge(n)) => too_large(text!("import-unpacked", most = n >> 20))?,
            Err(ReadError::TooManyCells(n)) => too_large(text!("import-cells", most = n))?,
            Err(ReadError::TooManySheets(n)) => too_large(text!("import-sheets", most = n))?,
            Err(ReadError::Repeats) => too_large(text!("import-repeats"))?,
        };
        self.problem(Place::default().says(cause));
        Ok(None)
    }
}
