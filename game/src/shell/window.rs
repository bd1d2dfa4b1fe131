//! The one loop, in a desktop's window. Fyrox's `Executor` varies the time step, cannot be stepped by a
//! test, and tears the renderer down on suspend.

use super::gamepad::Gamepads;
use super::{App, DisplayError, Host};
use crate::input::Input;
use fyrox::application::ApplicationHandler;
use fyrox::event::{KeyEvent, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fyrox::keyboard::{KeyCode, PhysicalKey};
use fyrox::window::{Fullscreen, WindowId};
use std::time::{Duration, Instant};

/// Where nothing waits for the display, this keeps the loop from drawing without rest.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

/// Plays in a window until it is closed, or until `watch`, called after each frame's ticks with
/// their log lines, says to stop.
pub fn play(
    app: &mut App,
    shape: Shape,
    watch: impl FnMut(&mut App, Vec<String>) -> Flow,
) -> Result<(), DisplayError> {
    let mut window = Window {
        app,
        watch,
        shape,
        host: Host::with_fixed_frame(shape.fixed_frame),
        gamepads: Gamepads::open(),
        outcome: Ok(()),
    };
    event_loop()?
        .run_app(&mut window)
        .map_err(|error| DisplayError::Graphics(error.to_string()))?;
    window.outcome
}

/// How the window opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// Whether it has just the viewport's pixels. Otherwise it suits the display.
    pub is_exact: bool,
    pub is_full_screen: bool,
    /// How long every frame is taken to be. None is shorter, and longer ones slow the game.
    pub fixed_frame: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Stop,
}

/// Runs `work`, which may open windows and steps its apps itself. A process can do this once.
/// An app with a window must outlive the call: winit panics on a window that closes under it.
pub fn with_display<T>(work: impl FnOnce(&ActiveEventLoop) -> T) -> Result<T, DisplayError> {
    struct Once<F, T>(Option<F>, Option<T>);

    impl<T, F: FnOnce(&ActiveEventLoop) -> T> ApplicationHandler for Once<F, T> {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            if let Some(work) = self.0.take() {
                self.1 = Some(work(event_loop));
            }
            event_loop.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let mut once = Once(Some(work), None);
    event_loop()?.run_app(&mut once).map_err(|error| DisplayError::Graphics(error.to_string()))?;
    once.1.ok_or(DisplayError::NoDisplay)
}

fn event_loop() -> Result<EventLoop<()>, DisplayError> {
    EventLoop::new().map_err(|_| DisplayError::NoDisplay)
}

/// A window of `wanted` pixels on an ordinary display, as it should be on this one.
fn suited(wanted: [f32; 2], display: [u32; 2], density: f64) -> [u32; 2] {
    // Some X servers work a density just over 1 out of a made-up size in millimetres.
    let density = if density < 1.25 { 1.0 } else { density as f32 };
    let room = (display[0] as f32 / wanted[0]).min(display[1] as f32 / wanted[1]);
    // One that has to shrink leaves room for its title bar, and for the desktop's own.
    let scale = if density <= room || room == 0.0 { density } else { 0.88 * room };
    wanted.map(|side| (side * scale).round() as u32)
}

fn is_press_of(event: &KeyEvent, key: KeyCode) -> bool {
    event.physical_key == PhysicalKey::Code(key) && event.state.is_pressed() && !event.repeat
}

struct Window<'a, W> {
    app: &'a mut App,
    watch: W,
    shape: Shape,
    host: Host,
    gamepads: Gamepads,
    outcome: Result<(), DisplayError>,
}

impl<W: FnMut(&mut App, Vec<String>) -> Flow> Window<'_, W> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), DisplayError> {
        // Ours opens first: where a device takes one stream only, the engine's idle one must lose.
        self.app.open_sound()?;
        let display =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        if let Some(display) = display.filter(|_| !self.shape.is_exact) {
            let wanted = self.app.viewport().pixels();
            let [width, height] =
                suited([wanted.x, wanted.y], display.size().into(), display.scale_factor());
            self.app.resize(width, height)?;
        }
        let attributes = self
            .app
            .desktop_window()?
            .with_fullscreen(self.shape.is_full_screen.then_some(Fullscreen::Borderless(None)));
        self.app.open_window_as(event_loop, attributes, self.shape.fixed_frame.is_none())?;
        let size = self.app.window()?.inner_size();
        self.app.resize(size.width, size.height)?;
        self.app.input(Input::Resume);
        self.host.restart_clock();
        Ok(())
    }

    fn frame(&mut self) -> Result<Flow, DisplayError> {
        // A gamepad speaks to every program at once, so it is heeded only with the focus.
        for input in self.gamepads.inputs().into_iter().filter(|_| self.host.has_focus()) {
            self.app.input(input);
        }
        // A desktop has no haptics, so the pulses end here.
        let (lines, _pulses) = self.host.frame(self.app)?;
        let flow = (self.watch)(self.app, lines);
        Ok(if self.app.is_quitting() { Flow::Stop } else { flow })
    }

    fn handle(&mut self, event: WindowEvent) -> Result<Flow, DisplayError> {
        match event {
            WindowEvent::CloseRequested => return Ok(Flow::Stop),
            WindowEvent::RedrawRequested => return self.frame(),
            WindowEvent::Resized(size) => self.app.resize(size.width, size.height)?,
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if is_press_of(&event, KeyCode::F8) =>
            {
                self.app.report_bug()
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if is_press_of(&event, KeyCode::F11) =>
            {
                let window = self.app.window()?;
                window.set_fullscreen(
                    window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)),
                );
            }
            event => self.host.hear(self.app, event),
        }
        Ok(if self.app.is_quitting() { Flow::Stop } else { Flow::Continue })
    }

    fn settle(&mut self, event_loop: &ActiveEventLoop, result: Result<Flow, DisplayError>) {
        match result {
            Ok(Flow::Continue) => return,
            Ok(Flow::Stop) => {}
            Err(error) => self.outcome = Err(error),
        }
        event_loop.exit();
    }
}

impl<W: FnMut(&mut App, Vec<String>) -> Flow> ApplicationHandler for Window<'_, W> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let result = self.open(event_loop);
        self.settle(event_loop, result.map(|()| Flow::Continue));
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.app.input(Input::Suspend);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if !event_loop.exiting() {
            let result = self.handle(event);
            self.settle(event_loop, result);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let due = self.host.last_frame() + self.shape.fixed_frame.unwrap_or(SHORTEST_FRAME);
        if Instant::now() < due {
            event_loop.set_control_flow(ControlFlow::WaitUntil(due));
        } else if let Ok(window) = self.app.window() {
            event_loop.set_control_flow(ControlFlow::Wait);
            window.request_redraw();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::suited;

    #[test]
    fn the_window_is_as_large_to_the_eye_on_a_dense_display_and_fits_a_small_one() {
        let on = |display, density| suited([1280.0, 960.0], display, density);
        assert_eq!(on([1920, 1080], 1.0), [1280, 960]);
        assert_eq!(on([1280, 960], 1.08), [1280, 960]);
        assert_eq!(on([5120, 2880], 2.0), [2560, 1920]);
        assert_eq!(on([0, 0], 1.0), [1280, 960]);
        for (display, density) in [([1366, 768], 1.0), ([2880, 1800], 2.0), ([1920, 1080], 1.5)] {
            let [_, height] = on(display, density);
            assert!((display[1] * 8 / 10..display[1] * 9 / 10).contains(&height));
        }
    }
}
