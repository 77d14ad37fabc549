//! A reflection that owns its module.

use alloc::borrow::Cow;
use core::ops::Deref;

use super::reflection::Reflection;
use crate::eval::Specialization;
use crate::{Result, Words};

/// A [`Reflection`] that holds its module's words, so that it can be stored and shared.
///
/// It dereferences to a `Reflection`, so it has the same methods and goes wherever a `&Reflection` does.
/// It is `'static`, `Send` and `Sync`.
///
/// ```
/// use std::sync::Arc;
///
/// use spirv_view::Words;
/// use spirv_view::reflect::OwnedReflection;
///
/// fn load(path: &str) -> Result<Arc<OwnedReflection>, Box<dyn std::error::Error>> {
///     let bytes = std::fs::read(path)?;
///     Ok(Arc::new(OwnedReflection::new(Words::from_bytes(&bytes)?)?.with_usage()?))
/// }
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv");
/// let shader = load(path)?;
/// assert!(shader.binding_named("scene").is_some());
/// let code: &[u32] = shader.module().words();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct OwnedReflection(Reflection<'static>);

impl OwnedReflection {
    /// Like [`Reflection::new`]. It copies the words only if they are borrowed.
    ///
    /// # Errors
    ///
    /// As [`Reflection::new`].
    pub fn new(words: Words<'_>) -> Result<Self> {
        Self::specialized(words, &Specialization::new())
    }

    /// Like [`Reflection::specialized`].
    ///
    /// # Errors
    ///
    /// As [`Reflection::specialized`].
    pub fn specialized(words: Words<'_>, values: &Specialization) -> Result<Self> {
        let tables =
            Cow::Owned(Reflection::specialized(words.module(), values)?.tables.into_owned());
        Ok(Self(Reflection { words: words.into_owned(), tables, facts: None }))
    }

    /// Works out the [`usage`](Reflection::usage) now and keeps it, so that asking for it costs nothing.
    ///
    /// # Errors
    ///
    /// As [`usage`](Reflection::usage).
    pub fn with_usage(self) -> Result<Self> {
        let facts = Some(Cow::Owned(self.usage()?.into_facts()));
        Ok(Self(Reflection { facts, ..self.0 }))
    }

    /// A reflection that borrows from this one, for instance to narrow with
    /// [`retain_entry_points`](Reflection::retain_entry_points). Nothing is copied until then.
    pub fn as_reflection(&self) -> Reflection<'_> {
        Reflection::borrowing(self.context(), self.facts.as_deref())
    }
}

impl Deref for OwnedReflection {
    type Target = Reflection<'static>;

    fn deref(&self) -> &Reflection<'static> {
        &self.0
    }
}

/// Copies the module's words, and does not reflect again.
impl From<Reflection<'_>> for OwnedReflection {
    fn from(Reflection { words, tables, facts }: Reflection<'_>) -> Self {
        Self(Reflection {
            words: words.into_owned(),
            tables: Cow::Owned(tables.into_owned()),
            facts: facts.map(|facts| Cow::Owned(facts.into_owned())),
        })
    }
}
