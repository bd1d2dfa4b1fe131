//! An iPad may take the screen away at any moment, with any fingers down.

use crate::player::Player;
use game::aninomaly::FOREST;
use game::hero::CAMPAIGN;
use game::input::{Gesture, Input, Key, Pointer, Stick};
use game::loosejaw::WORKSHOP;
use game::shell::Opening;
use rand::Rng;
use rules::{Random, Seed, Stream, Vec2};
use saves::Store;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

const GAMES: [&str; 4] = [Opening::CITY, WORKSHOP, FOREST, CAMPAIGN];
const POINTERS: [Pointer; 4] =
    [Pointer::Finger(0), Pointer::Finger(1), Pointer::Finger(2), Pointer::Mouse];
const KEYS: [Key; 3] = [Key::A, Key::D, Key::W];

thread_local!(static BYTES: Cell<isize> = const { Cell::new(0) });

/// Counts by thread, so that other tests do not disturb a count.
struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

impl Player {
    fn in_the_middle_of(scene: &str, store: Store) -> Self {
        let mut player = Self::at_title(store);
        player.app.open(&Opening::of(scene, Seed(5))).unwrap();
        player.wait(30);
        player.press(Key::Enter);
        player.wait(60);
        player
    }
}

/// A few ticks' inputs, in which some fingers go down and move. Nothing is ever lifted.
fn touches(random: &mut Random) -> Vec<Vec<Input>> {
    let point = |random: &mut Random| {
        Vec2::new(random.gen_range(0.0..1280.0), random.gen_range(0.0..960.0))
    };
    let pointers = &POINTERS[..random.gen_range(1..=POINTERS.len())];
    let drags = pointers
        .iter()
        .map(|&it| vec![Input::Down(it, point(random)), Input::Move(it, point(random))]);
    let mut ticks: Vec<_> = drags.collect();
    let key = KEYS[random.gen_range(0..KEYS.len())];
    ticks.push(vec![Input::KeyDown(key), Input::Tilt(Stick::Left, Vec2::new(1.0, 0.0))]);
    ticks
}

#[test]
fn two_hundred_suspends_in_mid_gesture_leave_nothing_held_or_lost() {
    for scene in GAMES {
        let folder = tempfile::tempdir().unwrap();
        let mut player = Player::in_the_middle_of(scene, Store::open(folder.path()));
        let mut random = Seed(5).stream(Stream::Bot);
        let hash = |player: &Player| player.app.progress().unwrap().1.hash;
        for round in 1..=200 {
            touches(&mut random).into_iter().for_each(|inputs| player.send(inputs));
            player.send([Input::Suspend]);
            let left = hash(&player);
            player.wait(3);
            player.send([Input::Resume]);
            assert_eq!(hash(&player), left, "{scene} went on with nobody there");

            let router = player.app.router();
            assert!(
                router.highlights().pressed.is_empty() && router.contacts().next().is_none(),
                "{scene}"
            );
            assert!(
                !router.is_holding()
                    && !router.is_dragging()
                    && !KEYS.iter().any(|&key| router.is_held(key)),
                "{scene}"
            );
            assert_eq!(router.stick(Stick::Left), Vec2::ZERO);
            let late_lifts: Vec<Gesture> =
                POINTERS.iter().flat_map(|&it| player.app.would_give(Input::Up(it))).collect();
            assert_eq!(late_lifts, [], "{scene}");

            // The system may end a suspended app without a word.
            if round % 100 == 0 {
                let mut next = Player::at_title(Store::open(folder.path()));
                assert!(next.app.carry_on(&Opening::of(scene, Seed(0))).unwrap());
                assert_eq!(hash(&next), left, "{scene}");
            }
        }
    }
}

/// The game goes on meanwhile and its recording grows, so the same touches are also played with no suspend.
#[test]
fn two_hundred_suspends_leak_nothing() {
    let growth = |scene, suspends: bool| {
        // In memory, so that no other thread frees what this one has allocated.
        let mut player = Player::in_the_middle_of(scene, Store::in_memory());
        let mut random = Seed(5).stream(Stream::Bot);
        let [warm, later] = [200, 200].map(|rounds| {
            for _ in 0..rounds {
                touches(&mut random).into_iter().for_each(|inputs| player.send(inputs));
                if suspends {
                    player.send([Input::Suspend]);
                    player.send([Input::Resume]);
                } else {
                    let fingers = POINTERS.map(Input::Cancel).into_iter();
                    let stick = [Input::Tilt(Stick::Left, Vec2::ZERO)];
                    fingers
                        .chain(KEYS.map(Input::KeyUp))
                        .chain(stick)
                        .for_each(|it| player.app.input(it));
                }
            }
            player.log = Vec::new();
            BYTES.get()
        });
        later - warm
    };
    for scene in GAMES {
        let leak = growth(scene, true) - growth(scene, false);
        assert!(leak < 200 * 64, "{scene} grew by {leak} bytes");
    }
}
