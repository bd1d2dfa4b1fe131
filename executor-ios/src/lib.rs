//! The whole game as a static library, for `app/main.c` to call. All that touches Apple's
//! frameworks is here and in `adapters/`; what to do, and when, is decided in `portable/`.

mod display_link;
mod haptics;
mod scene;
mod sound;
mod tablet;
mod view;

use game::assets::Files;
use game::shell::{App, Meter, REPORTS, Viewport};
use objc2::MainThreadMarker;
use rules::Seed;
use saves::Store;
use std::error::Error;
use std::ffi::c_int;
use tablet::{Notice, Tablet};
use winit::event_loop::EventLoop;

/// Runs the game. It returns only if the game could not start.
#[unsafe(no_mangle)]
pub extern "C" fn frog_city_feast_main() -> c_int {
    run().map_or_else(
        |error| {
            eprintln!("Frog City Feast could not start: {error}");
            1
        },
        |()| 0,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let main_thread = MainThreadMarker::new().ok_or("it was called off the main thread")?;
    // On iOS this is in the app's own Library/Application Support.
    let folder = saves::default_folder().ok_or("there is no folder to save in")?;
    let store = Store::open(folder.clone());
    let files = Files::new(None, bundle::files());
    // The view's real size is known only once it is in a scene.
    let mut app = App::new(files, store, Viewport::new(1, 1), Seed(rand::random::<u32>().into()))?;
    app.keep_reports_in(folder.join(REPORTS));
    // Only Xcode and its command-line tools can give an app arguments.
    for flag in std::env::args_os() {
        match flag.to_str() {
            Some("--qa") => app.offer_qa_menu(),
            Some("--perf") => app.show_meter(Meter::new(None)),
            _ => {}
        }
    }
    app.read_city_ahead();
    scene::register();
    let event_loop = EventLoop::<Notice>::with_user_event().build()?;
    let mut tablet = Tablet::new(app, event_loop.create_proxy(), main_thread);
    Ok(event_loop.run_app(&mut tablet)?)
}
