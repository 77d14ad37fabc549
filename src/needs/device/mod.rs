//! A description of a device. `support` answers questions about it.

mod support;
#[cfg(feature = "validate")]
mod validation;

use alloc::collections::{BTreeMap, BTreeSet};

use super::names::{self, Place};
use super::registry::{self, Key};
use super::{Amount, Setup, UnknownName, VulkanVersion, limit_table};
use crate::generated::vulkan::{Field, Shape};

/// What a device, or every device of some class, supports.
///
/// Structs and members have their names in Vulkan, such as `shaderInt8`, and not those of ash. A
/// feature or a property may be given through any struct that has it, the core's or an extension's.
///
/// | If something is | It counts as |
/// |---|---|
/// | Not stated | What Vulkan requires of every device with that version, those extensions and those features |
/// | Stated more than once | The more capable value |
/// | Not in Vulkan's registry, or of the wrong shape | A mistake, for which [`check`](super::Needs::check) fails |
///
/// Drivers list extensions that are newer than the registry. So a well-formed name of an extension is
/// a mistake only if it is a misspelling of one that the verdict depends on.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Device {
    version: VulkanVersion,
    extensions: BTreeSet<&'static str>,
    /// Features and properties. The value of a [`Shape::Choice`] is kept as a bit.
    members: BTreeMap<Key, Amount>,
    /// Once it is created, the only extensions and features that a shader can use.
    enabled: Option<Enabled>,
    pub(super) unknown_names: BTreeSet<UnknownName>,
    pub(super) misshapen: BTreeSet<&'static str>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
struct Enabled {
    extensions: BTreeSet<&'static str>,
    features: BTreeSet<Key>,
}

/// The sort of value that a feature or a property has, for code that reads a description from a file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ValueKind {
    /// A feature, or a property that is 0 or 1.
    Boolean,
    /// An integer.
    Number,
    /// An [`Amount::Size`].
    Size,
    /// A width and a height, as an [`Amount::Size`] whose z is 1.
    Extent,
    /// A mask, as a number or through [`Device::add_flag`].
    Mask,
    /// A value of an enum, as a number or through [`Device::add_flag`].
    Enumerant,
    /// Something that no verdict depends on, such as a name or a float. Any value is passed over.
    Other,
}

impl ValueKind {
    /// The kind of this member of a struct.
    ///
    /// # Errors
    ///
    /// If Vulkan's registry lacks the struct or the member.
    pub fn of(structure: &str, name: &str) -> Result<Self, UnknownName> {
        Ok(Self::of_field(names::member(structure, name)?.1))
    }

    fn of_field(Field(_, shape, length): Field) -> Self {
        match (shape, length) {
            (Shape::Bool, 1) => Self::Boolean,
            (Shape::U32 | Shape::I32 | Shape::U64 | Shape::I64 | Shape::Usize, 1) => Self::Number,
            (Shape::U32, 3) => Self::Size,
            (Shape::Extent, _) => Self::Extent,
            (Shape::Mask, _) => Self::Mask,
            (Shape::Choice, _) => Self::Enumerant,
            _ => Self::Other,
        }
    }
}

impl Device {
    /// A device with only what this version requires.
    pub fn new(version: VulkanVersion) -> Self {
        Self {
            version,
            extensions: BTreeSet::new(),
            members: BTreeMap::new(),
            enabled: None,
            unknown_names: BTreeSet::new(),
            misshapen: BTreeSet::new(),
        }
    }

    /// The device once it is created with this `setup`, to check shaders that are loaded later.
    ///
    /// It keeps its properties, but has only the setup's extensions and features. Add any others
    /// that you enabled.
    #[must_use]
    pub fn created_with(&self, setup: &Setup) -> Self {
        let extensions = BTreeSet::from_iter(setup.extensions().iter().copied());
        let listed = &self.extensions | &extensions;
        let features = setup.features().iter().map(|feature| feature.key()).collect();
        Self { extensions: listed, enabled: Some(Enabled { extensions, features }), ..self.clone() }
    }

    /// Its version.
    pub fn version(&self) -> VulkanVersion {
        self.version
    }

    /// Gives it a later version, as a profile does that builds on an older one.
    ///
    /// What was stated so far no longer hides what that version requires. An earlier version, or the
    /// same, changes nothing.
    pub fn raise_version(&mut self, version: VulkanVersion) -> &mut Self {
        if version <= self.version {
            return self;
        }
        self.version = version;
        let bare = Self::new(version);
        self.members.retain(|key, value| *value != Amount::Number(0) || !bare.supports(*key));
        for limit in limit_table::ALL {
            let guaranteed = limit.guaranteed(version);
            let is_raised = guaranteed != limit.guaranteed(VulkanVersion::FIRST);
            let key = Key::of(limit.structure, limit.name).filter(|_| is_raised);
            if let Some((key, stated)) = key.and_then(|key| self.members.remove_entry(&key)) {
                let widened = stated.widened(guaranteed, limit.name);
                self.members.extend((widened != guaranteed).then_some((key, widened)));
            }
        }
        for (key, flag) in support::required_properties(version) {
            if let Some(Amount::Number(bits)) = self.members.get_mut(&key) {
                *bits |= i64::from(flag.1);
            }
        }
        self
    }

    /// Adds a device extension. Add all that it has, since some depend on others.
    pub fn add_extension(&mut self, name: &str) -> &mut Self {
        match registry::vulkan_extension(name) {
            Some(known) => {
                self.extensions.insert(known.0);
                self.enabled.iter_mut().for_each(|enabled| enabled.extensions.extend([known.0]));
            }
            None => self.unknown_names.extend([UnknownName::new(Place::Extension, name)]),
        }
        self
    }

    /// States whether it supports a feature.
    pub fn add_feature(&mut self, structure: &str, name: &str, is_supported: bool) -> &mut Self {
        match self.member(structure, name) {
            Some((key, ValueKind::Boolean)) => {
                self.state(key, ValueKind::Boolean, u32::from(is_supported).into());
                if let Some(enabled) = self.enabled.as_mut().filter(|_| is_supported) {
                    enabled.features.insert(key);
                }
            }
            Some((key, _)) => self.misshapen.extend([key.name]),
            None => {}
        }
        self
    }

    /// States a limit, a mask, the value of an enum, or a Boolean property as 0 or 1.
    pub fn add_property(
        &mut self,
        structure: &str,
        name: &str,
        value: impl Into<Amount>,
    ) -> &mut Self {
        use ValueKind as Kind;
        let Some((key, kind)) = self.member(structure, name) else { return self };
        match (kind, value.into()) {
            (Kind::Other, _) => {}
            (Kind::Enumerant, Amount::Number(number @ 0..32)) => {
                self.state(key, kind, Amount::Number(1 << number));
            }
            (Kind::Boolean | Kind::Number | Kind::Mask, value @ Amount::Number(_))
            | (Kind::Size | Kind::Extent, value @ Amount::Size(_)) => self.state(key, kind, value),
            _ => self.misshapen.extend([key.name]),
        }
        self
    }

    /// Adds a bit to a mask by its name, such as `VK_SHADER_STAGE_FRAGMENT_BIT`, or states the value
    /// of an enum.
    pub fn add_flag(&mut self, structure: &str, name: &str, flag: &str) -> &mut Self {
        match self.member(structure, name) {
            Some((key, kind @ (ValueKind::Mask | ValueKind::Enumerant))) => {
                match registry::flag_named(flag) {
                    Some(known) => self.state(key, kind, known.1.into()),
                    None => self.unknown_names.extend([UnknownName::new(Place::Flag, flag)]),
                }
            }
            Some((_, ValueKind::Other)) | None => {}
            Some((key, _)) => self.misshapen.extend([key.name]),
        }
        self
    }

    /// Takes out the names that Vulkan's registry lacks, so that they are no longer mistakes.
    ///
    /// This is for a description that may be newer than the registry, such as a file from a driver.
    pub fn take_unknown_names(&mut self) -> impl ExactSizeIterator<Item = UnknownName> + use<> {
        core::mem::take(&mut self.unknown_names).into_iter()
    }

    /// Notes the mistake if there is no such member.
    fn member(&mut self, structure: &str, name: &str) -> Option<(Key, ValueKind)> {
        let found = names::member(structure, name);
        let (key, field) = found.map_err(|unknown| self.unknown_names.insert(unknown)).ok()?;
        Some((key, ValueKind::of_field(field)))
    }

    fn state(&mut self, key: Key, kind: ValueKind, value: Amount) {
        let known = self.members.entry(key).or_insert(value);
        *known = match (kind, *known, value) {
            (ValueKind::Mask | ValueKind::Enumerant, Amount::Number(old), Amount::Number(new)) => {
                Amount::Number(old | new)
            }
            (_, old, new) => old.widened(new, key.name),
        };
    }
}
