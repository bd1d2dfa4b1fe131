//! Levels, and ways to play them.

use super::*;

const LETTERS: [char; 6] = ['O', 'W', 'C', 'B', 'T', 'E'];

pub const TUNING: &str = include_str!("../../../../../data/tuning/loosejaw.ron");
/// Furniture of three pieces keeps the drawings small.
pub const THREES: Options = Options { colours: 4, speed: 2, furniture_size: 3, scaling: 2 };

pub fn tuning() -> Tuning {
    Tuning::parse(TUNING.as_bytes()).unwrap()
}

/// The workshop as it ships.
pub fn workshop(mode: Mode) -> Level {
    Level {
        tuning: tuning(),
        mode,
        columns: 10,
        rows: 9,
        filled_rows: 3,
        red_columns: 3,
        red_rows: 2,
        belt_steps: [4.0, 3.0, 2.2, 1.6, 1.1].map(Seconds),
        belt_length: 10,
        placed: Vec::new(),
        first_on_belt: Vec::new(),
    }
}

/// The lesson board as it ships.
pub fn lessons() -> Level {
    let board = [
        ".OO-OO....", //
        "WWW-WW-BB-",
        "C-CUC-CB--",
    ];
    Level { placed: layout(&board), first_on_belt: stock("O-WB-CO--W"), ..workshop(Mode::Tutorial) }
}

fn layout(picture: &[&str]) -> Vec<(Stock, u8, u8)> {
    let mut placed = Vec::new();
    for (line, row) in picture.iter().rev().zip(0..) {
        for (column, letter) in line.match_indices(char::is_alphabetic) {
            let length =
                1 + line[column + 1..].chars().take_while(|&next| next == '-').count() as u8;
            let wood = LETTERS.iter().position(|&known| letter.starts_with(known));
            let stock = wood
                .map_or(Stock::Upholstery, |index| Stock::Wood { wood: Wood::ALL[index], length });
            placed.push((stock, column as u8, row));
        }
    }
    placed
}

pub fn stock(belt: &str) -> Vec<Stock> {
    layout(&[belt]).into_iter().map(|(stock, ..)| stock).collect()
}

/// A board as wide as its picture and four rows high, or as high as its picture.
pub fn drawn(mode: Mode, picture: &[&str], belt: &str) -> Level {
    Level {
        columns: picture[0].len() as u8,
        rows: picture.len().max(4) as u8,
        placed: layout(picture),
        first_on_belt: stock(belt),
        ..workshop(mode)
    }
}

pub fn start(level: Level) -> Loosejaw {
    Loosejaw::start(level, Seed(1))
}

pub fn practice(picture: &[&str], belt: &str) -> Loosejaw {
    start(drawn(Mode::Practice(THREES), picture, belt))
}

pub fn timed(picture: &[&str], belt: &str) -> Loosejaw {
    start(drawn(Mode::Custom(THREES), picture, belt))
}

pub fn with_score(game: &Loosejaw, score: Points) -> Loosejaw {
    let mut state = game.state().clone();
    state.score = score;
    Loosejaw::restore(game.level().clone(), state)
}

/// The rows that hold anything.
pub fn picture(game: &Loosejaw) -> Vec<String> {
    let cell = |column, row| match game.piece_at(column, row) {
        None => '.',
        Some(piece) if piece.column != column => '-',
        Some(piece) => piece.stock.wood().map_or('U', |wood| LETTERS[wood as usize]),
    };
    let height = game.pieces().map(|piece| piece.row + 1).max().unwrap_or(0);
    let line = |row| (0..game.level().columns).map(|column| cell(column, row)).collect();
    (0..height).rev().map(line).collect()
}

pub fn at(game: &Loosejaw, column: u8, row: u8) -> PieceId {
    game.piece_at(column, row).unwrap().id
}

pub fn slide(game: &mut Loosejaw, (column, row): (u8, u8), by: i8) -> Vec<Event> {
    game.step(&[Command::Slide { piece: at(game, column, row), by }])
}

/// Takes the hammer if need be, and taps cells in turn. Returns the events of the last.
pub fn tap(game: &mut Loosejaw, cells: impl IntoIterator<Item = (u8, u8)>) -> Vec<Event> {
    let mut events = game.step(&[Command::TakeHammer]);
    for (column, row) in cells {
        events = game.step(&[Command::Select(at(game, column, row))]);
    }
    events
}

/// Waits for the belt's next step.
pub fn wait(game: &mut Loosejaw) -> Vec<Event> {
    (0..1000).map(|_| game.step(&[])).find(|events| !events.is_empty()).unwrap()
}

pub fn refused(refusal: Refusal) -> [Event; 1] {
    [Event::Refused(refusal)]
}

/// Lets a bot play to the end, which must come within an hour. Returns all that happened.
pub fn play(game: &mut Loosejaw, mut bot: impl Bot<Loosejaw>) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(commands) = bot.commands(game) {
        events.extend(game.step(&commands));
        assert!(
            game.tick().0 < 60 * 3600,
            "{:?} is stuck at {:#?}",
            game.level().mode,
            picture(game)
        );
    }
    events
}
