using System;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    public sealed unsafe partial class World
    {
        /// <summary>How many entities there are, the retired included. They are numbered from 1.</summary>
        public int EntityCount
        {
            get
            {
                Check(wherefore_entity_count(Handle, out uint count));
                return (int)count;
            }
        }

        /// <summary>Adds an entity. Its id and handle must be new. Pronouns are she, he, they or it.</summary>
        public Entity Add(
            string id,
            Sort sort = Sort.Character,
            string name = null,
            string pronouns = null,
            string className = null,
            ulong? handle = null)
        {
            using var arguments = Arguments.Begin();
            var definition = new NativeEntityDefinition
            {
                Size = (UIntPtr)sizeof(NativeEntityDefinition),
                Id = arguments.Text(id),
                Name = arguments.Text(name),
                Pronouns = arguments.Text(pronouns),
                ClassName = arguments.Text(className),
                Sort = sort,
                Handle = handle ?? 0,
                HasHandle = handle.HasValue ? (byte)1 : (byte)0,
            };
            Check(wherefore_add(Handle, &definition, out uint entity));
            return (Entity)entity;
        }

        /// <summary>The entity with this id, in any letter case.</summary>
        public Entity GetEntity(string id)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_entity(Handle, arguments.Text(id), out uint entity));
            return (Entity)entity;
        }

        /// <summary>The entity with this handle of the game's own, or nobody.</summary>
        public Entity EntityByHandle(ulong handle)
        {
            Check(wherefore_entity_by_handle(Handle, handle, out uint entity));
            return (Entity)entity;
        }

        /// <summary>The entity with this handle. On first use it is created, as a nameless stranger or thing.</summary>
        public Entity EntityForHandle(ulong handle, Sort sort = Sort.Character)
        {
            Check(wherefore_entity_for_handle(Handle, handle, sort, out uint entity));
            return (Entity)entity;
        }

        /// <summary>Gives an entity a handle of the game's own, which saves keep. Null takes it away.</summary>
        public void SetHandle(Entity entity, ulong? handle)
        {
            ulong value = handle ?? 0;
            Check(wherefore_set_handle(Handle, (uint)entity, handle.HasValue ? &value : null));
        }

        /// <summary>The plain facts of an entity.</summary>
        public Profile GetProfile(Entity entity)
        {
            var native = new NativeProfile { Size = (UIntPtr)sizeof(NativeProfile) };
            Check(wherefore_profile(Handle, (uint)entity, &native));
            return new Profile
            {
                Id = Name(native.Id),
                Name = Name(native.Name),
                Sort = native.Sort,
                Handle = native.HasHandle != 0 ? native.Handle : (ulong?)null,
                Place = native.Place,
                Retired = native.Retired != 0,
            };
        }

        /// <summary>
        /// Sets <c>name</c>, <c>pronouns</c>, <c>at</c> (the id of a place) or any attribute to text.
        /// </summary>
        public void Set(Entity entity, string key, string value)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_set_text(Handle, (uint)entity, arguments.Text(key), arguments.Text(value)));
        }

        /// <summary>Sets an attribute to a finite number.</summary>
        public void Set(Entity entity, string key, double value)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_set_number(Handle, (uint)entity, arguments.Text(key), value));
        }

        /// <summary>Sets <c>gossip</c> or any attribute to true or false.</summary>
        public void Set(Entity entity, string key, bool value)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_set_flag(Handle, (uint)entity, arguments.Text(key), value ? (byte)1 : (byte)0));
        }

        /// <summary>Takes an entity out of play. Plans that need it adapt, and others can still name it.</summary>
        public void Retire(Entity entity) => Check(wherefore_retire(Handle, (uint)entity));

        /// <summary>From now on witnesses take the wearer for the mask. Nobody takes the disguise off.</summary>
        public void Disguise(Entity wearer, Entity mask) => Check(wherefore_disguise(Handle, (uint)wearer, (uint)mask));

        /// <summary>Shows who was behind a mask. Those shown move what was done in it onto the wearer.</summary>
        public void Unmask(Entity mask, ReadOnlySpan<Entity> to)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_unmask(Handle, (uint)mask, arguments.Array(to), (UIntPtr)to.Length));
        }
    }
}
