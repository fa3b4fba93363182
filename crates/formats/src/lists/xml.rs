//! Walking through XML.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::Cause;

/// A step of the walk. Names have no prefix, and an empty element opens and closes.
pub(super) enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub(super) fn walk(
    xml: &str,
    mut visit: impl FnMut(Node<'_>) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(Cause::damaged)? {
            Event::Start(tag) => visit(Node::Open(tag.local_name().as_ref(), &tag))?,
            Event::End(tag) => visit(Node::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                visit(Node::Text(&quick_xml::escape::unescape(&entity).map_err(Cause::damaged)?))?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The value of the attribute `name`, whatever its prefix.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|it| it.key.local_name().as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
}
