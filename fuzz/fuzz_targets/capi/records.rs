//! Follows every pointer of a reflection, and of the objects that borrow it.

use std::collections::HashSet;
use std::ptr;

use spirv_view_capi::*;
use spirv_view_fuzz::Choices;

use crate::{array, create, list, status, texts};

#[derive(Default)]
struct Reader {
    seen: HashSet<*const spvv_type>,
    pending: Vec<*const spvv_type>,
}

pub unsafe fn read(it: &spvv_reflection, choices: &mut Choices) {
    let mut reader = Reader::default();
    unsafe {
        array(it.capability_count, it.capabilities);
        array(it.extension_count, it.extensions).iter().for_each(|name| texts([*name]));
        list(it.entry_point_count, it.entry_points).iter().for_each(|entry| {
            spvv_entry_point_named(Some(it), entry.name);
            let found = spvv_entry_point_for_vk_stage(Some(it), entry.vk_stage);
            assert_eq!(found.is_some(), entry.vk_stage != 0);
            reader.entry_point(entry, choices);
        });
        reader.variables(it);
        reader.constants(it);
        for graph in list(it.graph_count, it.graphs) {
            texts([graph.name]);
            list(graph.binding_count, graph.bindings);
            array(graph.input_count, graph.inputs);
            array(graph.output_count, graph.outputs);
        }
        if let Ok(all) = create(|out, error| spvv_sources_create(Some(it), out, error)) {
            list(all.source_count, all.sources).iter().for_each(|it| texts([it.file, it.text]));
        }
        if let Ok(all) = create(|out, error| spvv_addressed_blocks_create(Some(it), out, error)) {
            list(all.block_count, all.blocks).into_iter().for_each(|block| reader.block(block));
            std::mem::take(&mut reader).types();
        }
        if let Ok(usage) = create(|out, error| spvv_usage_create(Some(it), out, error)) {
            list(usage.entry_point_count, usage.entry_points)
                .iter()
                .for_each(|it| reader.usage(it));
            std::mem::take(&mut reader).types();
        }
        reader.types();
    }
}

impl Reader {
    unsafe fn variables(&mut self, reflection: &spvv_reflection) {
        let all = Some(reflection);
        unsafe {
            for it in list(reflection.binding_count, reflection.bindings) {
                texts([it.name, it.type_name, it.user_type]);
                assert!(spvv_binding_at(all, it.set, it.binding).is_some());
                spvv_binding_named(all, it.name);
                assert!(it.counter_buffer.get().as_ref().is_none_or(|counter| counter.id != 0));
                assert_eq!(it.image, (*(*it.r#type).base).image);
                // These are `VkDescriptorType`s of buffers.
                assert_eq!(it.block.is_null(), !matches!(it.descriptor_type, 6 | 7));
                self.pending.push(it.r#type);
                self.block(it.block);
            }
            for it in list(reflection.push_constant_count, reflection.push_constants) {
                texts([it.name, it.type_name]);
                self.block(it.block.as_ref().expect("no block"));
            }
            list(reflection.unbound_variable_count, reflection.unbound_variables);
            for it in list(reflection.other_variable_count, reflection.other_variables) {
                texts([it.name, it.type_name]);
                spvv_other_variable_size(Some(it));
                self.pending.push(it.r#type);
                self.block(it.block);
            }
        }
    }

    unsafe fn constants(&mut self, reflection: &spvv_reflection) {
        unsafe {
            for it in list(reflection.spec_constant_count, reflection.spec_constants) {
                spvv_spec_constant_named(Some(reflection), it.name);
                assert_eq!(it.default_bits.checked_shr(it.scalar.width.max(1)).unwrap_or(0), 0);
            }
            for it in list(reflection.spec_data_count, reflection.spec_data) {
                texts([it.name]);
                array(it.default_count, it.default_bits);
                self.pending.push(it.r#type);
            }
            for it in list(reflection.graph_constant_count, reflection.graph_constants) {
                texts([it.name]);
                self.pending.push(it.r#type);
            }
        }
    }

    unsafe fn entry_point(&mut self, it: &spvv_entry_point, choices: &mut Choices) {
        unsafe {
            list(it.binding_count, it.bindings);
            list(it.push_constant_count, it.push_constants);
            list(it.other_variable_count, it.other_variables);
            spvv_entry_point_workgroup_memory_size(Some(it));
            spvv_entry_point_used_spec_ids(Some(it), vec![0].as_mut_ptr(), 1);
            spvv_entry_point_workgroup_size_spec_ids(
                Some(it),
                choices.edge(),
                vec![0].as_mut_ptr(),
                1,
            );
            for whole in
                [list(it.input_count, it.inputs), list(it.output_count, it.outputs)].concat()
            {
                spvv_entry_point_xfb(Some(it), whole.id, choices.edge(), None);
                for part in list(whole.member_count, whole.members).into_iter().chain([whole]) {
                    texts([part.name, part.semantic]);
                    self.pending.push(part.r#type);
                }
            }
            for built_in in list(it.built_in_count, it.built_ins) {
                texts([built_in.name]);
                spvv_entry_point_xfb(Some(it), built_in.id, built_in.member, None);
                self.pending.push(built_in.r#type);
            }
            list(it.mode_count, it.modes)
                .iter()
                .for_each(|it| _ = array(it.value_count, it.values));
            let Some(kernel) = it.kernel.as_ref() else { return };
            for arg in list(kernel.arg_count, kernel.args) {
                texts([kernel.vec_type_hint, arg.name, arg.type_name]);
                spvv_kernel_arg_size(Some(arg));
                self.pending.extend([arg.r#type, arg.value_type]);
                self.block(arg.block);
            }
        }
    }

    unsafe fn usage(&mut self, it: &spvv_entry_usage) {
        unsafe {
            let entry = &*it.entry_point;
            for (count, uses, expected) in [
                (it.binding_count, it.bindings, entry.binding_count),
                (it.push_constant_count, it.push_constants, entry.push_constant_count),
                (it.input_count, it.inputs, entry.input_count),
                (it.output_count, it.outputs, entry.output_count),
                (it.built_in_count, it.built_ins, entry.built_in_count),
            ] {
                assert_eq!(count, expected);
                for used in list(count, uses) {
                    assert!(array(used.member_count, used.members).is_sorted());
                    array(used.member_count, used.member_access);
                    array(used.index_count, used.indices);
                }
            }
            for pair in list(it.sampler_pair_count, it.sampler_pairs) {
                list(2, [pair.image, pair.sampler].as_ptr());
            }
            for used in list(it.heap_use_count, it.heap_uses) {
                self.pending.push(used.r#type);
                self.block(used.block);
            }
        }
    }

    unsafe fn block(&mut self, block: *const spvv_block) {
        unsafe {
            let Some(it) = block.as_ref() else { return };
            assert!(spvv_block_padded_size(Some(it)) >= it.size && spvv_block_rules(Some(it)) < 16);
            assert!(!it.runtime_array.is_null() || spvv_block_size_for(Some(it), 1) == 0);
            if let Some(last) = list(it.member_count, it.members).last() {
                assert!(it.runtime_array.is_null() || ptr::eq(it.runtime_array, *last));
                _ = status(|error| spvv_block_locate(Some(it), last.name, None, None, error));
            }
            self.pending.push(it.r#type);
        }
    }

    unsafe fn types(mut self) {
        while let Some(ty) = self.pending.pop() {
            let Some(it) = (unsafe { ty.as_ref() }).filter(|_| self.seen.insert(ty)) else {
                continue;
            };
            unsafe {
                texts([it.name]);
                assert_ne!((*it.base).kind, SPVV_TYPE_ARRAY);
                spvv_type_length_spec_ids(Some(it), vec![0].as_mut_ptr(), 1);
                assert!(it.image.as_ref().is_none_or(|it| it.depth <= 1 || it.depth == SPVV_NONE));
                let mut text = vec![1; it.id as usize % 24];
                let length = spvv_type_text(Some(it), text.as_mut_ptr(), text.len());
                assert!(text.is_empty() || text[..=length.min(text.len() - 1)].contains(&0));
                it.tensor.as_ref().map(|tensor| array(tensor.shape_count, tensor.shape));
                self.pending.extend([it.base, it.element, it.pointee]);
                for member in list(it.member_count, it.members) {
                    texts([member.name]);
                    self.pending.push(member.r#type);
                }
                self.block(it.block);
            }
        }
    }
}
