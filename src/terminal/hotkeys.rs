//! Ctrl-L and Ctrl-Z. The editor would handle both by itself, and then draw only its prompt again.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use rustyline::history::History;
use rustyline::{
    Cmd, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, Helper, KeyEvent,
    RepeatCount,
};

#[derive(Clone, Copy)]
pub enum Hotkey {
    Redraw,
    Suspend,
}

/// Holds the key that has made the editor give up its line.
#[derive(Clone, Default)]
pub struct Hotkeys(Arc<Mutex<Option<Hotkey>>>);

struct Binding {
    key: Hotkey,
    pressed: Hotkeys,
}

impl Hotkeys {
    pub fn bind(editor: &mut Editor<impl Helper, impl History>) -> Self {
        let hotkeys = Self::default();
        let mut keys = vec![('L', Hotkey::Redraw)];
        if cfg!(unix) {
            keys.push(('Z', Hotkey::Suspend));
        }
        for (letter, key) in keys {
            let binding = Binding { key, pressed: hotkeys.clone() };
            editor.bind_sequence(
                KeyEvent::ctrl(letter),
                EventHandler::Conditional(Box::new(binding)),
            );
        }
        hotkeys
    }

    pub fn take(&self) -> Option<Hotkey> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl ConditionalEventHandler for Binding {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        *self.pressed.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.key);
        Some(Cmd::Interrupt)
    }
}

/// Stops this job, as Ctrl-Z does, until `fg`.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}
