//! The `--perf` overlay. It only shows: it takes no input, and keeps nothing.

use super::App;
use super::kit::{Cut, Screen, Text};
use fyrox::engine::GraphicsContext;
use fyrox::renderer::Renderer;
use std::time::Duration;

/// Figures that changed every frame could not be read.
const SAMPLE: Duration = Duration::from_secs(1);
const MIB: usize = 1 << 20;

pub struct Meter {
    /// Gives the bytes that Rust has allocated, where they are counted.
    heap: Option<fn() -> usize>,
    frames: Vec<Duration>,
    ticking: Duration,
    ticks: u32,
    lines: Vec<String>,
}

impl App {
    /// `frame` is the time since the last, of which `ticking` went on so many `ticks`.
    pub(super) fn note_frame(&mut self, frame: Duration, ticking: Duration, ticks: u32) {
        if let (Some(meter), GraphicsContext::Initialized(graphics)) =
            (&mut self.meter, &self.engine.graphics_context)
        {
            meter.note(frame, ticking, ticks, &graphics.renderer);
        }
    }
}

impl Meter {
    pub fn new(heap: Option<fn() -> usize>) -> Self {
        Self { heap, frames: Vec::new(), ticking: Duration::ZERO, ticks: 0, lines: Vec::new() }
    }

    fn note(&mut self, frame: Duration, ticking: Duration, ticks: u32, renderer: &Renderer) {
        self.frames.push(frame);
        (self.ticking, self.ticks) = (self.ticking + ticking, self.ticks + ticks);
        let whole: Duration = self.frames.iter().sum();
        if whole < SAMPLE {
            return;
        }
        self.frames.sort();
        let count = self.frames.len();
        let milliseconds =
            |percentile: usize| self.frames[count * percentile / 100].as_secs_f64() * 1e3;
        let geometry = renderer.get_statistics().geometry;
        let video = renderer.graphics_server().memory_usage();
        self.lines = vec![
            format!("{:.0} frames a second", count as f64 / whole.as_secs_f64()),
            format!("frame {:.1} ms, p95 {:.1}", milliseconds(50), milliseconds(95)),
            format!("tick {} µs", (self.ticking / self.ticks.max(1)).as_micros()),
            format!("{} draws, {} triangles", geometry.draw_calls, geometry.triangles_rendered),
            format!("video {} MiB", (video.textures + video.buffers) / MIB),
        ];
        self.lines.extend(self.heap.map(|heap| format!("heap {} MiB", heap() / MIB)));
        (self.frames, self.ticking, self.ticks) = Default::default();
    }

    pub(super) fn lay_out(&self, screen: &mut Screen) {
        if self.lines.is_empty() {
            return;
        }
        screen.begin_layer();
        let line = screen.sized(28.0);
        let mut side = screen.viewport.safe().cut_left(screen.sized(330.0));
        side = side.middle(f32::MAX, line * self.lines.len() as f32 + 32.0);
        screen.panel("panel/toast", side);
        side = side.inset(22.0, 14.0);
        for text in &self.lines {
            screen.text(text, side.cut_top(line), Text::NOTE.left().in_colour("cream-light"));
        }
    }
}
