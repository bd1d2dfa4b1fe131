//! What a scene takes of the graphics card and the heap.

use crate::failure::Failure;
use crate::heap;
use crate::timing::rounded;
use game::shell::App;
use serde::Serialize;

/// A frame is counted after every so many ticks, so many times: three seconds in all.
const TICKS_APART: usize = 30;
const FRAMES: usize = 6;

/// Each is the most that any frame had.
#[derive(Default, Serialize)]
pub struct Counts {
    /// Whether something lay over the game, such as the Belly.
    overlay: bool,
    draw_calls: usize,
    triangles: usize,
    video_mib: f64,
    heap_mib: f64,
}

impl Counts {
    /// Of a game that has just been opened.
    pub fn take(app: &mut App) -> Result<Self, Failure> {
        let mut most = Self::default();
        for _ in 0..FRAMES {
            (0..TICKS_APART).for_each(|_| drop(app.tick()));
            app.draw(1.0)?;
            most.overlay |= app.screen().is_modal();
            let renderer = app.renderer()?;
            let (geometry, video) =
                (renderer.get_statistics().geometry, renderer.graphics_server().memory_usage());
            most.draw_calls = most.draw_calls.max(geometry.draw_calls);
            most.triangles = most.triangles.max(geometry.triangles_rendered);
            most.video_mib = most.video_mib.max(rounded(heap::mib(video.textures + video.buffers)));
        }
        super::settle(app)?;
        Ok(Self { heap_mib: rounded(heap::mib(heap::bytes_in_use())), ..most })
    }
}
