//! XML as a tree of bounded depth and size. Names are local: a prefix is ignored.

use std::borrow::Cow;

use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::FormatError;

const MAX_DEPTH: usize = 200;
const MAX_NODES: usize = 12_000_000;
/// HTML's elements that hand-made books leave open.
const VOID: [&str; 5] = ["br", "hr", "img", "meta", "link"];

pub(super) enum Node<'a> {
    Element(Element<'a>),
    Text(Cow<'a, str>),
}

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    pub nodes: Vec<Node<'a>>,
}

/// A nameless element that holds the document's root.
pub(super) fn parse(text: &str) -> Result<Element<'_>, FormatError> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    let new = |tag| Element { tag, nodes: Vec::new() };
    let mut parents = Vec::<Element>::new();
    let mut open = new(BytesStart::new(""));
    for _ in 0..MAX_NODES {
        match reader.read_event().map_err(|_| FormatError::Damaged)? {
            Event::Start(_) if parents.len() == MAX_DEPTH => return Err(FormatError::Damaged),
            Event::Start(tag) if !VOID.contains(&tag.name().into_inner()) => {
                parents.push(std::mem::replace(&mut open, new(tag)));
            }
            Event::Start(tag) | Event::Empty(tag) => open.nodes.push(Node::Element(new(tag))),
            Event::End(end) => {
                // An end closes whatever was left open inside its element, and a stray one closes nothing.
                let depth = [&open].into_iter().chain(parents.iter().rev()).position(|e| e.tag.name() == end.name());
                for parent in parents.drain(parents.len().saturating_sub(depth.map_or(0, |depth| depth + 1))..).rev() {
                    let mut child = std::mem::replace(&mut open, parent);
                    child.nodes.shrink_to_fit();
                    open.nodes.push(Node::Element(child));
                }
            }
            Event::Text(text) => open.nodes.push(Node::Text(text.into_inner())),
            Event::CData(text) => open.nodes.push(Node::Text(text.into_inner())),
            Event::GeneralRef(name) => {
                let text = decode_html_entities(&format!("&{};", &*name)).into_owned();
                open.nodes.push(Node::Text(text.into()));
            }
            Event::Eof => return if parents.is_empty() { Ok(open) } else { Err(FormatError::Damaged) },
            _ => {}
        }
    }
    Err(FormatError::UnpacksTooLarge)
}

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let found = self.tag.html_attributes().flatten().find(|found| found.key.local_name().into_inner() == name)?;
        Some(decode_html_entities(&found.value).into_owned())
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    /// The element at a path of names.
    pub fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |element, &name| element.children().find(|child| child.name() == name))
    }

    /// The outermost elements of this name, at any depth.
    pub fn find(&self, name: &str) -> Vec<&Self> {
        let within = |child| if Self::name(child) == name { vec![child] } else { child.find(name) };
        self.children().flat_map(within).collect()
    }

    /// Office keeps a property in the `val` of an element.
    pub fn value(&self, path: &[&str]) -> Option<String> {
        self.at(path)?.attribute("val")
    }

    pub fn number(&self, path: &[&str]) -> Option<u32> {
        self.value(path)?.parse().ok()
    }
}
