//! An XML document as a tree of elements.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

#[derive(Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub children: Vec<Element>,
    attributes: HashMap<String, String>,
}

impl Element {
    /// The root of `source`. Text and comments are left out.
    pub(super) fn parse(source: &str) -> Option<Self> {
        let (mut reader, mut open) = (Reader::from_str(source), vec![Self::default()]);
        loop {
            let closed = match reader.read_event().ok()? {
                Event::Start(tag) => {
                    open.push(Self::from_tag(&tag)?);
                    continue;
                }
                Event::Empty(tag) => Self::from_tag(&tag)?,
                Event::End(_) => open.pop()?,
                Event::Eof => return open.first_mut()?.children.pop(),
                _ => continue,
            };
            open.last_mut()?.children.push(closed);
        }
    }

    fn from_tag(tag: &BytesStart<'_>) -> Option<Self> {
        let pairs =
            tag.attributes().map(|pair| pair.map(|a| (a.key.0.to_owned(), a.value.into_owned())));
        let attributes = pairs.collect::<Result<_, _>>().ok()?;
        Some(Self { name: tag.name().0.to_owned(), children: Vec::new(), attributes })
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    /// Adds this element and all within it to `ids`, where they have an id.
    pub(super) fn index<'a>(&'a self, ids: &mut HashMap<&'a str, &'a Self>) {
        ids.extend(self.attribute("id").map(|id| (id, self)));
        self.children.iter().for_each(|child| child.index(ids));
    }
}
