//! An app's tuning file, read the first time that it is needed.

use std::cell::OnceCell;

use serde::de::DeserializeOwned;

use crate::content::{Diagnostic, Library};
use crate::ui::{Element, Icon, kit, theme};

pub struct Tuned<T>(OnceCell<Result<T, Diagnostic>>);

impl<T> Default for Tuned<T> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<T: DeserializeOwned> Tuned<T> {
    pub fn get(&self, library: &Library, app: &str) -> Result<&T, &Diagnostic> {
        self.0.get_or_init(|| library.tuning(app)).as_ref()
    }
}

/// What an app shows in place of itself while its tuning cannot be read.
pub fn broken<'a, M: Clone + 'a>(library: &Library, problem: &Diagnostic) -> Element<'a, M> {
    let notice = kit::empty(
        Icon::Wrench,
        theme::RED,
        library.words.get("app-broken"),
        problem.to_string(),
    );
    kit::panel(notice, theme::PAPER, 0.0).into()
}
