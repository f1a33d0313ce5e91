//! What is open in MalNews, and what goes on its pages.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{Document, Library};
use crate::desktop::apps::reading::{Trail, is_search};
use crate::story::{Effect, Progress};

/// The front page's place in the trail, where one pane cannot show it beside the list. No content
/// id holds a slash.
const FRONT: &str = "/front";
const MOST_ON_FRONT: usize = 13;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Paper {
    pub trail: Trail,
    pub section: Option<String>,
    pub choosing_section: bool,
    pub query: String,
    pub list_scroll: f32,
    pub front_scroll: f32,
    /// The day that all this was left on.
    day: Option<u8>,
}

#[derive(Debug, Clone)]
pub enum Command {
    /// An article, and perhaps a paragraph, chosen from the list.
    Choose(String, Option<String>),
    /// The same, reached from another page, which Back returns to.
    Follow(String, Option<String>),
    Front,
    Back,
    ToggleSections,
    Section(Option<String>),
    Search(String),
    ScrollList(f32),
    ScrollFront(f32),
    ScrollArticle(f32),
}

impl Command {
    pub fn turns_page(&self) -> bool {
        matches!(
            self,
            Self::Choose(..) | Self::Follow(..) | Self::Front | Self::Back | Self::Section(_)
        )
    }
}

impl Paper {
    pub fn obey(
        &mut self,
        command: Command,
        library: &Library,
        progress: &mut Progress,
    ) -> Vec<Effect> {
        self.wake(progress);
        match command {
            Command::Choose(id, paragraph) => {
                self.trail.clear();
                return self.obey(Command::Follow(id, paragraph), library, progress);
            }
            Command::Follow(id, paragraph) => {
                if let Some(article) = published(library, progress, &id) {
                    self.trail.visit(&article.meta.id, paragraph.as_deref());
                    return progress.mark_read(&article.meta);
                }
            }
            Command::Front => {
                self.filter(None, String::new());
                self.trail.clear();
                self.trail.visit(FRONT, None);
            }
            Command::Back if self.choosing_section => self.choosing_section = false,
            Command::Back => {
                if !self.trail.back() {
                    self.filter(None, String::new());
                }
            }
            Command::ToggleSections => self.choosing_section ^= true,
            Command::Section(section) => {
                self.filter(section, String::new());
                self.trail.rename(|id| (id == FRONT).then(|| id.into()));
                self.front_scroll = 0.0;
            }
            Command::Search(query) => {
                self.filter(self.section.clone(), query);
                return progress.set_all(is_search(&self.query).then_some("searched"));
            }
            Command::ScrollList(offset) => self.list_scroll = offset,
            Command::ScrollFront(offset) => self.front_scroll = offset,
            Command::ScrollArticle(offset) => self.trail.scrolled(offset),
        }
        Vec::new()
    }

    fn filter(&mut self, section: Option<String>, query: String) {
        (self.section, self.query) = (section, query);
        (self.choosing_section, self.list_scroll) = (false, 0.0);
    }

    /// Each morning begins on its own front page.
    pub fn wake(&mut self, progress: &Progress) {
        if self.day.is_some_and(|day| day != progress.day) {
            *self = Self::default();
        }
        self.day = Some(progress.day);
    }

    pub fn is_home(&self) -> bool {
        let filtered = self.section.is_some() || !self.query.is_empty();
        self.trail.depth() == 0 && !filtered && !self.choosing_section
    }

    /// The article that is open.
    pub fn article<'a>(&self, library: &'a Library, progress: &Progress) -> Option<&'a Document> {
        published(
            library,
            progress,
            self.trail.id().filter(|id| *id != FRONT)?,
        )
    }

    /// If the open article has been rewritten in front of the reader, they have read the rewrite.
    pub fn read_rewrite(&self, library: &Library, progress: &mut Progress) -> Option<Vec<Effect>> {
        let meta = &self.article(library, progress)?.meta;
        (!progress.is_read(meta)).then(|| progress.mark_read(meta))
    }

    /// The chosen section's articles, or all of them, newest first.
    pub fn stories<'a>(&self, library: &'a Library, progress: &Progress) -> Vec<&'a Document> {
        let mut stories = progress.news(library);
        stories.retain(|story| self.section.is_none() || story.section == self.section);
        stories
    }

    /// The lead, then the rest: today's front-page stories by their Matter, then the newest.
    pub fn front<'a>(&self, library: &'a Library, progress: &Progress) -> Vec<&'a Document> {
        let (mut stories, leading) = (
            self.stories(library, progress),
            progress.front_page(library),
        );
        stories.sort_by_key(|story| {
            let leads = leading.iter().any(|lead| std::ptr::eq(*lead, *story));
            Reverse(leads.then_some(story.matter_tenths))
        });
        stories.truncate(MOST_ON_FRONT);
        stories
    }
}

/// The current edition of an article that has come out.
fn published<'a>(library: &'a Library, progress: &Progress, id: &str) -> Option<&'a Document> {
    let article = progress.current_edition(library, library.news.get(id)?);
    progress.is_available(&article.meta).then_some(article)
}

/// Whether a link is for MalNews. A paragraph of an old edition is only in Wax.
pub fn shows(library: &Library, progress: &Progress, id: &str, paragraph: Option<&str>) -> bool {
    published(library, progress, id)
        .is_some_and(|now| paragraph.is_none() || now.meta.is_called(id))
}

/// Each section, with how many of its stories are unread.
pub fn sections<'a>(library: &'a Library, progress: &Progress) -> BTreeMap<&'a str, usize> {
    let mut sections = BTreeMap::new();
    for story in progress.news(library) {
        if let Some(section) = story.section.as_deref() {
            *sections.entry(section).or_default() += usize::from(!progress.is_read(&story.meta));
        }
    }
    sections
}

pub fn unread_today(library: &Library, progress: &Progress) -> usize {
    let unread = |story: &&Document| {
        progress.is_available(&story.meta)
            && !progress.is_read(&story.meta)
            && !progress.is_superseded(library, story)
    };
    library.news.of_day(progress.day).filter(unread).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Source;

    fn library() -> Library {
        let files = [
            (
                "en/news/old.md",
                "---\ntitle: Old\nsection: A\n---\nIt fell. ^fell",
            ),
            (
                "en/news/minor.md",
                "---\ntitle: Minor\nsection: B\nmatter: 9.0\n---\nA pigeon.",
            ),
            (
                "en/news/lead.md",
                "---\ntitle: Lead\nfront: true\nmatter: 2.0\n---\nBig.",
            ),
            (
                "en/news/new.md",
                "---\ntitle: New\nneeds: [fixed]\nreplaces: old\n---\nIt stands.",
            ),
            ("en/news/later.md", "---\ntitle: Later\nday: 2\n---\nSoon."),
        ];
        Library::load(&Source::memory(&files), "en").0
    }

    #[test]
    fn a_front_page_story_leads_whatever_the_others_score() {
        let (library, progress) = (library(), Progress::default());
        let front = Paper::default().front(&library, &progress);
        assert_eq!((&*front[0].meta.id, front.len()), ("lead", 3));
    }

    #[test]
    fn an_open_article_becomes_its_rewrite_and_its_paragraphs_go_to_wax() {
        let (library, mut progress, mut paper) = (library(), Progress::default(), Paper::default());
        paper.obey(Command::Choose("old".into(), None), &library, &mut progress);
        assert_eq!(unread_today(&library, &progress), 2);
        assert!(shows(&library, &progress, "old", Some("fell")));
        progress.set("fixed");
        assert_eq!(paper.article(&library, &progress).unwrap().meta.id, "new");
        assert!(paper.read_rewrite(&library, &mut progress).is_some());
        assert!(paper.read_rewrite(&library, &mut progress).is_none());
        assert!(shows(&library, &progress, "old", None));
        assert!(!shows(&library, &progress, "old", Some("fell")));
    }

    #[test]
    fn tomorrow_cannot_be_opened_today_and_begins_on_the_front_page() {
        let (library, mut progress, mut paper) = (library(), Progress::default(), Paper::default());
        paper.obey(
            Command::Follow("later".into(), None),
            &library,
            &mut progress,
        );
        assert!(paper.is_home() && progress.read.is_empty());
        paper.obey(Command::Follow("old".into(), None), &library, &mut progress);
        progress.day = 2;
        paper.wake(&progress);
        assert!(paper.is_home());
    }
}
