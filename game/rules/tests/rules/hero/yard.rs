//! Small arenas drawn in text, and ways to play them.

use super::*;
use rand::Rng;

pub const RIGHT: Aim = Aim(88);

/// A sound arena: a perch, a drop, and one shambler.
pub const YARD: &str = "
    .....a.h.c....................
    .@............................
    ####..........................
    ####..........................
    ####..........................
    ####.....................s..D.
    ##############################";

/// No perch and no rain: the hero, his one volunteer, and a maw within easy reach.
pub const RANGE: &str = "
    ....................
    ..@....m..........D.
    ####################";

/// `#=~` are tiles. `@` is a checkpoint, `D` the door, `v` a hatch, `-` a ledge and `r` a roost;
/// `c`, `a` and `h` drop people; `s` shambles, `m` is a maw, `g` a guard, `t` a chanter and `B` a boss.
pub fn arena(drawing: &str) -> Arena {
    let par = Par { seconds: Seconds(30.0), falls: 0, sacrifices: 3 };
    let mut arena =
        Arena { id: "yard".into(), name: "Yard".into(), chapter: 1, par, ..Arena::default() };
    let mut painted = Vec::new();
    for (row, y) in drawing.split_whitespace().zip(0..) {
        for (sign, x) in row.chars().zip(0..) {
            let cell = Cell::new(x, y);
            let tile = match sign {
                '#' => Tile::Stone,
                '=' => Tile::Plank,
                '~' => Tile::Ooze,
                _ => Tile::Air,
            };
            painted.push((cell, tile));
            furnish(&mut arena, sign, cell);
        }
    }
    Arena { tiles: Tiles::painted(painted), ..arena }
}

pub fn furnish(arena: &mut Arena, sign: char, cell: Cell) {
    let (name, position) = (sign.to_string(), cell.foot());
    let marker = Marker { name: name.clone(), position };
    let span = Span { name: name.clone(), position: position - Vec2::new(0.0, 1.0), width: 1 };
    let drop = |kind| DropPoint { name: name.clone(), position, kind };
    let monster = |kind| Monster { name: name.clone(), position, kind, summoned_after: 0 };
    let standard = MonsterKind::default();
    let boss = Some(BossKind::default());
    match sign {
        '@' => arena.checkpoints.push(marker),
        'D' => arena.door = Some(marker),
        'r' => arena.roosts.push(marker),
        'v' => arena.one_way_drops.push(span),
        '-' => arena.ledges.push(span),
        'c' => arena.drop_points.push(drop(PersonKind::Child)),
        'a' => arena.drop_points.push(drop(PersonKind::Adult)),
        'h' => arena.drop_points.push(drop(PersonKind::Heavy)),
        's' => arena.monsters.push(monster(standard)),
        'm' => arena.monsters.push(monster(MonsterKind { is_rooted: true, ..standard })),
        'g' => arena.monsters.push(monster(MonsterKind { territory: Some(5.0), ..standard })),
        't' => {
            let chant = Some(Chant::default());
            arena.monsters.push(monster(MonsterKind { is_rooted: true, chant, ..standard }));
        }
        'B' => {
            let size = Vec2::new(5.0, 6.0);
            arena.monsters.push(monster(MonsterKind { size, hits: 4, boss, ..standard }));
        }
        _ => {}
    }
}

pub const TUNING: &str = include_str!("../../../../../data/tuning/hero.ron");

pub fn level(arenas: impl IntoIterator<Item = Arena>) -> Level {
    Level {
        tuning: Tuning::parse(TUNING.as_bytes()).unwrap(),
        hero: HeroKind::default(),
        people: People::default(),
        arenas: arenas.into_iter().collect(),
        first: 0,
    }
}

pub fn game(drawing: &str) -> Hero {
    game_in(arena(drawing))
}

pub fn game_in(arena: Arena) -> Hero {
    Hero::start(level([arena]), Seed(1))
}

/// Strokes of every tile, with hatches and ledges, somewhere around the origin.
pub fn scribble(seed: u64) -> Arena {
    let mut random = Seed(seed).stream(Stream::Districts);
    let (width, height) = (random.gen_range(12..36), random.gen_range(8..20));
    let origin = Cell::new(random.gen_range(-900..900), random.gen_range(-900..900));
    let mut arena = arena(".");
    let mut painted = vec![(origin, Tile::Air)];
    painted.extend((0..width).map(|x| (Cell::new(origin.x + x, origin.y + height), Tile::Stone)));
    for _ in 0..width * height / 16 {
        let (x, y) = (random.gen_range(0..width), random.gen_range(0..height));
        let (sort, length) = (random.gen_range(0..12), random.gen_range(1..6));
        for along in 0..length {
            let (x, y) = if sort < 2 { (x, y + along) } else { (x + along, y) };
            let cell = Cell::new(origin.x + x.min(width - 1), origin.y + y.min(height));
            match sort {
                0..6 => painted.push((cell, Tile::Stone)),
                6..9 => painted.push((cell, Tile::Plank)),
                9 => painted.push((cell, Tile::Ooze)),
                10 => furnish(&mut arena, 'v', cell),
                _ => furnish(&mut arena, '-', cell),
            }
        }
    }
    Arena { tiles: Tiles::painted(painted), ..arena }
}

/// A scribble with a perch in the sky, and things on random spots. It may well be unfair.
pub fn furnished_scribble(seed: u64) -> Arena {
    let (mut arena, mut random) = (scribble(seed), Seed(seed).stream(Stream::Play));
    let spots: Vec<_> = level([arena.clone()]).navigation(0).links().map(|link| link.to).collect();
    let Tiles { origin, width, .. } = arena.tiles;
    let at = |x, y| Cell::new(origin.x + x, origin.y + y);
    let old = arena.tiles.cells.iter().zip(0..);
    let old = old.map(|(&tile, index)| (at(index % width as i32, index / width as i32), tile));
    arena.tiles = Tiles::painted(old.chain((0..3).map(|x| (at(x, -5), Tile::Stone))));
    furnish(&mut arena, '@', at(1, -6));
    for sign in "cah".chars() {
        furnish(&mut arena, sign, at(random.gen_range(4..width as i32), -3));
    }
    for sign in "Dssm".chars() {
        furnish(&mut arena, sign, spots[random.gen_range(0..spots.len())]);
    }
    arena
}

pub fn ticks(seconds: f32) -> u32 {
    (seconds * 60.0).round() as u32
}

pub trait Play {
    fn wait(&mut self, seconds: f32) -> Vec<Event>;
    /// Steps until something holds, and gives the ticks taken. Panics after half a minute.
    fn until(&mut self, holds: impl FnMut(&Hero, &[Event]) -> bool) -> u32;
    /// Runs until he has passed a point, and stops.
    fn run_to(&mut self, x: f32);
    fn throw(&mut self, aim: Aim) -> Vec<Event>;
    fn doing(&self, monster: usize) -> MonsterDoing;
    fn holds(&self) -> Option<PersonKind>;
}

impl Play for Hero {
    fn wait(&mut self, seconds: f32) -> Vec<Event> {
        (0..ticks(seconds)).flat_map(|_| self.step(&[])).collect()
    }

    #[track_caller]
    fn until(&mut self, mut holds: impl FnMut(&Hero, &[Event]) -> bool) -> u32 {
        let has_happened = |_: &u32| {
            let events = self.step(&[]);
            holds(self, &events)
        };
        (1..ticks(30.0)).find(has_happened).expect("it never happened")
    }

    #[track_caller]
    fn run_to(&mut self, x: f32) {
        let side = (x - self.hero().position.x).signum();
        self.step(&[Command::Run(100 * side as i8)]);
        self.until(|game, _| (game.hero().position.x - x) * side >= 0.0);
        self.step(&[Command::Run(0)]);
    }

    fn throw(&mut self, aim: Aim) -> Vec<Event> {
        self.step(&[Command::Aim(Some(aim)), Command::Throw, Command::Aim(None)])
    }

    fn doing(&self, monster: usize) -> MonsterDoing {
        self.monsters().nth(monster).unwrap().doing
    }

    fn holds(&self) -> Option<PersonKind> {
        self.hero().carried.map(|(_, kind)| kind)
    }
}

/// Lets a bot play until it is done, something holds, or time is up. Gives all that happened.
pub fn let_play(
    bot: &mut dyn Bot<Hero>,
    game: &mut Hero,
    seconds: f32,
    is_enough: impl Fn(&Hero) -> bool,
) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks(seconds) {
        let Some(commands) = bot.commands(game).filter(|_| !is_enough(game)) else { break };
        events.extend(game.step(&commands));
    }
    events
}

/// Whether any of some events matches a pattern.
macro_rules! any {
    ($events:expr, $pattern:pat) => {
        $events.iter().any(|event| matches!(event, $pattern))
    };
}
pub(super) use any;

#[track_caller]
pub fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}
