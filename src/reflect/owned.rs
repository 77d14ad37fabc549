//! A reflection that owns its module.

use core::fmt;

use super::analysis::Facts;
use super::queries::queries;
use super::reflection::Reflection;
use super::tables::{Context, Tables};
use super::values::Specialization;
use crate::{Module, Result, Words};

/// A [`Reflection`] that holds its module's words, so that it can be stored and shared.
///
/// It has the same queries, and lends the same views. It is `'static`, `Send` and `Sync`.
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
///
/// There is no need to cache one on disk: reflecting again is faster than parsing stored JSON.
#[derive(Clone)]
pub struct OwnedReflection {
    words: Words<'static>,
    tables: Tables,
    facts: Option<Facts>,
}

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
        let tables = Reflection::specialized(words.module(), values)?.into_tables();
        Ok(Self { words: words.into_owned(), tables, facts: None })
    }

    /// Works out the [`usage`](Self::usage) now and keeps it, so that asking for it costs nothing.
    ///
    /// # Errors
    ///
    /// As [`usage`](Self::usage).
    pub fn with_usage(self) -> Result<Self> {
        Ok(Self { facts: Some(self.usage()?.into_facts()), ..self })
    }

    /// Lends it to code that takes a [`Reflection`]. Nothing is copied.
    pub fn as_reflection(&self) -> Reflection<'_> {
        Reflection::borrowing(self.context(), self.kept_facts())
    }

    /// The module, whose [`words`](Module::words) a driver takes.
    #[inline]
    pub fn module(&self) -> Module<'_> {
        self.words.module()
    }

    #[inline]
    fn context(&self) -> Context<'_> {
        Context { module: self.module(), tables: &self.tables }
    }

    #[inline]
    fn kept_facts(&self) -> Option<&Facts> {
        self.facts.as_ref()
    }
}

queries!(OwnedReflection);

/// Copies the module's words, and does not reflect again.
impl From<Reflection<'_>> for OwnedReflection {
    fn from(reflection: Reflection<'_>) -> Self {
        let words = Words::from(reflection.module()).into_owned();
        let facts = reflection.kept_facts().cloned();
        Self { words, tables: reflection.into_tables(), facts }
    }
}

impl fmt::Debug for OwnedReflection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedReflection").field(&self.as_reflection()).finish()
    }
}
