//! Taking in what a designer has saved, without leaving the game.

use super::notice::Notice;
use super::{App, log};
use crate::assets::BadInput;
use crate::input::Router;
use std::rc::Rc;

impl App {
    /// Reads the scenes, tuning and words again, and carries the game on in them. If they cannot be
    /// played, it goes on as it was and says why. Gives a line for the log.
    pub fn reload(&mut self) -> String {
        let outcome = self.try_reload();
        let line = log::reload(self.now(), outcome.as_ref().err());
        match outcome {
            Ok(()) => self.announce(self.supplies.words.workbench.reloaded.text().to_owned()),
            Err(error) => self.notice = Some(Notice::BadSave(error)),
        }
        line
    }

    fn try_reload(&mut self) -> Result<(), BadInput> {
        let supplies = self.supplies.renewed()?;
        let router = Router::new(supplies.library.files.read_ron(super::app::INPUT)?);
        let playing = self.play.as_ref().zip(self.session.as_ref());
        let renewed = playing
            .map(|(play, session)| play.reopen(&supplies, &mut self.engine, &session.opening))
            .transpose()?;
        (self.supplies, self.router) = (Rc::new(supplies), router);
        if let Some(old) = renewed.and_then(|new| self.play.replace(new)) {
            self.engine.scenes.remove(old.scene());
            self.stage = Default::default();
            self.run_scripts();
        }
        Ok(())
    }
}
