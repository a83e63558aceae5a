using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Wherefore.Interop
{
    /// <summary>
    /// Copies one call's arguments to unmanaged memory, which makes no garbage, and frees them after.
    /// </summary>
    internal sealed unsafe class Arguments : IDisposable
    {
        private static readonly Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        [ThreadStatic] private static Arguments current;

        private readonly List<IntPtr> blocks = new List<IntPtr>(32);

        /// <summary>The library never calls back, so a thread is in one call at a time.</summary>
        internal static Arguments Begin() => current ??= new Arguments();

        public void Dispose()
        {
            foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
            blocks.Clear();
        }

        internal byte* Text(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("text for Wherefore cannot contain NUL");
            int length = Strict.GetByteCount(text);
            byte* bytes = Allocate<byte>(length + 1);
            fixed (char* letters = text) Strict.GetBytes(letters, text.Length, bytes, length);
            bytes[length] = 0;
            return bytes;
        }

        internal T* Array<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            T* copy = Allocate<T>(values.Length);
            values.CopyTo(new Span<T>(copy, values.Length));
            return copy;
        }

        internal NativeRole* Roles(ReadOnlySpan<Role> roles)
        {
            NativeRole* copy = Allocate<NativeRole>(roles.Length);
            for (int index = 0; index < roles.Length; index++)
            {
                Role role = At(roles, index);
                copy[index] = new NativeRole { Name = Text(role.Name), Entity = role.Entity };
            }
            return copy;
        }

        internal NativeFile* Files(ReadOnlySpan<ContentFile> files)
        {
            NativeFile* copy = Allocate<NativeFile>(files.Length);
            for (int index = 0; index < files.Length; index++)
            {
                ContentFile file = At(files, index);
                ReadOnlySpan<byte> bytes = file.Bytes;
                copy[index] = new NativeFile
                {
                    Name = Text(file.Name),
                    Bytes = Array(bytes),
                    Length = (UIntPtr)bytes.Length,
                };
            }
            return copy;
        }

        internal NativeEvent Event(in EventDefinition definition) => new NativeEvent
        {
            Size = (UIntPtr)sizeof(NativeEvent),
            Kind = Text(definition.Kind),
            Label = Text(definition.Label),
            Roles = Roles(definition.Roles),
            RoleCount = (UIntPtr)definition.Roles.Length,
            Seen = Array(definition.Seen),
            SeenCount = (UIntPtr)definition.Seen.Length,
            Unaware = Array(definition.Unaware),
            UnawareCount = (UIntPtr)definition.Unaware.Length,
            Place = definition.At,
            VersionOf = (ulong)definition.VersionOf,
            SecondsAgo = definition.SecondsAgo,
            Scale = definition.Scale,
            Pinned = definition.Pinned ? (byte)1 : (byte)0,
        };

        /// <summary>From netstandard code, Mono 6 can neither index nor pin a ReadOnlySpan.</summary>
        private static T At<T>(ReadOnlySpan<T> values, int index) => MemoryMarshal.GetReference(values.Slice(index, 1));

        private T* Allocate<T>(int count) where T : unmanaged
        {
            IntPtr block = Marshal.AllocHGlobal(checked(Math.Max(count, 1) * sizeof(T)));
            blocks.Add(block);
            return (T*)block;
        }
    }
}
