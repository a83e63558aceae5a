using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Wherefore.Interop
{
    /// <summary>
    /// Copies one call's arguments to unmanaged memory, which makes no garbage, and frees them and its reply after.
    /// </summary>
    internal sealed unsafe class Call : IDisposable
    {
        private static readonly Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        /// <summary>A predicate can begin a call within a call, so each thread has a list of spare ones.</summary>
        [ThreadStatic] private static Call spare;

        private readonly List<IntPtr> blocks = new List<IntPtr>(32);
        private Call nextSpare;
        private IntPtr* reply;

        /// <summary>Where the library puts the reply.</summary>
        internal IntPtr* Reply
        {
            get
            {
                if (reply == null) reply = (IntPtr*)One(IntPtr.Zero);
                return reply;
            }
        }

        internal static Call Begin()
        {
            Call call = spare ?? new Call();
            spare = call.nextSpare;
            return call;
        }

        public void Dispose()
        {
            if (reply != null && *reply != IntPtr.Zero) Native.wherefore_reply_free(*reply);
            reply = null;
            foreach (IntPtr block in blocks) Marshal.FreeHGlobal(block);
            blocks.Clear();
            (nextSpare, spare) = (spare, this);
        }

        internal static byte Flag(bool flag) => flag ? (byte)1 : (byte)0;

        internal static int Verdict(bool? flag) => flag == null ? 0 : flag.Value ? 1 : -1;

        internal static void Fill<T>(Span<T> values, IntPtr room) where T : unmanaged =>
            new Span<T>((T*)room, values.Length).CopyTo(values);

        internal IntPtr Text(string text)
        {
            if (text == null) return IntPtr.Zero;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("text for Wherefore cannot contain NUL");
            int length = Strict.GetByteCount(text);
            byte* bytes = (byte*)Room<byte>(length + 1);
            fixed (char* letters = text) Strict.GetBytes(letters, text.Length, bytes, length);
            bytes[length] = 0;
            return (IntPtr)bytes;
        }

        internal NativeValue Value(in AnyValue value) =>
            new NativeValue { Kind = value.Kind, Flag = Flag(value.Flag), Number = value.Number, Text = Text(value.Text) };

        internal IntPtr One<T>(T value) where T : unmanaged
        {
            IntPtr copy = Room<T>(1);
            *(T*)copy = value;
            return copy;
        }

        internal IntPtr Copy<T>(ReadOnlySpan<T> values) where T : unmanaged
        {
            IntPtr copy = Room<T>(values.Length);
            values.CopyTo(new Span<T>((T*)copy, values.Length));
            return copy;
        }

        internal IntPtr List<T, TNative>(ReadOnlySpan<T> values, Func<Call, T, TNative> write) where TNative : unmanaged
        {
            IntPtr copy = Room<TNative>(values.Length);
            // From netstandard code, Mono 6 can neither index nor pin a ReadOnlySpan.
            for (int index = 0; index < values.Length; index++)
                ((TNative*)copy)[index] = write(this, MemoryMarshal.GetReference(values.Slice(index, 1)));
            return copy;
        }

        internal IntPtr Files(ReadOnlySpan<ContentFile> files) => List(files, (own, file) => new NativeFile
        {
            Name = own.Text(file.Name),
            Bytes = own.Copy<byte>(file.Bytes),
            Length = (UIntPtr)(file.Bytes?.Length ?? 0),
        });

        internal IntPtr Room<T>(int count) where T : unmanaged
        {
            IntPtr block = Marshal.AllocHGlobal(checked(Math.Max(count, 1) * sizeof(T)));
            blocks.Add(block);
            return block;
        }
    }
}
