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

/// Some fingers go down and move, and the app is then suspended. Nothing is ever lifted.
fn interruption(random: &mut Random) -> Vec<Vec<Input>> {
    let point = |random: &mut Random| {
        Vec2::new(random.gen_range(0.0..1280.0), random.gen_range(0.0..960.0))
    };
    let pointers = &POINTERS[..random.gen_range(1..=POINTERS.len())];
    let touches = pointers
        .iter()
        .map(|&it| vec![Input::Down(it, point(random)), Input::Move(it, point(random))]);
    let mut ticks: Vec<_> = touches.collect();
    let key = KEYS[random.gen_range(0..KEYS.len())];
    ticks.push(vec![Input::KeyDown(key), Input::Tilt(Stick::Left, Vec2::new(1.0, 0.0))]);
    ticks.push(vec![Input::Suspend]);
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
            interruption(&mut random).into_iter().for_each(|inputs| player.send(inputs));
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

#[test]
fn two_hundred_suspends_leak_nothing() {
    for scene in GAMES {
        // In memory, so that no other thread frees what this one has allocated.
        let mut player = Player::in_the_middle_of(scene, Store::in_memory());
        let mut random = Seed(5).stream(Stream::Bot);
        let [warm, later] = [200, 200].map(|rounds| {
            for _ in 0..rounds {
                // All in one tick, so that the game stands still and its recording does not grow.
                player.send(interruption(&mut random).concat());
                player.send([Input::Resume]);
            }
            player.log = Vec::new();
            BYTES.get()
        });
        // A few commands wait for the game to go on.
        assert!(later - warm < 200 * 64, "{scene} grew by {} bytes", later - warm);
    }
}
