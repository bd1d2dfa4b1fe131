use super::Sketch;
use rules::{Bot, Game, TICKS_PER_SECOND, Tick};
use std::ops::ControlFlow;

/// No level of ours takes the expert half of this.
const PATIENCE: Tick = Tick(30 * 60 * TICKS_PER_SECOND as u64);

/// How the expert fared.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    pub finished: bool,
    /// A sentence for the designer.
    pub summary: String,
    /// Its path, and a cross wherever it failed.
    pub sketch: Sketch,
}

/// Plays until `watch`, which sees each tick, is content, or the bot's work or our patience runs out.
pub(crate) fn play_out<G: Game>(
    game: &mut G,
    mut bot: impl Bot<G>,
    mut watch: impl FnMut(&G, Vec<G::Event>) -> ControlFlow<()>,
) {
    while game.tick() < PATIENCE && !game.finished() {
        let Some(commands) = bot.commands(game) else { return };
        let events = game.step(&commands);
        if watch(game, events).is_break() {
            return;
        }
    }
}

/// Minutes and seconds: `2:05`.
pub(crate) fn clock_time(tick: Tick) -> String {
    let seconds = tick.0 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
