// The parts of wherefore.h that the library writes by hand.
#pragma warning disable CS0649 // The library fills many of these fields.

using System;
using System.Runtime.InteropServices;

namespace Wherefore.Interop
{
    internal struct NativeFile
    {
        public IntPtr Name, Bytes;
        public UIntPtr Length;
    }

    internal struct NativeOptional
    {
        public byte Given;
        public float Value;

        public static implicit operator NativeOptional(float? number) =>
            new NativeOptional { Given = Call.Flag(number.HasValue), Value = number ?? 0 };
    }

    internal struct NativeValue
    {
        public AnyValueKind Kind;
        public Entity Entity;
        public double Number;
        public ulong Handle;
        public IntPtr Text;
        public byte HasHandle, Flag;
    }

    internal unsafe struct NativeWant
    {
        public UIntPtr Size;
        public IntPtr Action;
        public Ticket Ticket;
        public fixed uint Roles[16];
        public UIntPtr RoleCount;
    }

    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "wherefore_c";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        internal static void Check(int status)
        {
            Predicate.ThrowIfOneDid();
            if (status == 0) return;
            Refusal cause;
            Refusal? refusal = wherefore_last_refusal(&cause) != 0 ? cause : (Refusal?)null;
            throw new WhereforeException((ErrorKind)status, Results.Text(wherefore_last_error()), refusal);
        }

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr wherefore_last_error();
        [DllImport(Library, CallingConvention = C)]
        internal static extern byte wherefore_last_refusal(Refusal* refusal);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_world_new(IntPtr files, UIntPtr count, ulong seed, out WorldHandle world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_world_free(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_reply_free(IntPtr reply);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_next(WorldHandle world, Entity planner, NativeWant* want);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_define(WorldHandle world, IntPtr name, IntPtr predicate, IntPtr context);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_new(ushort port, out InspectorHandle inspector);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_port(InspectorHandle inspector, out ushort port);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_poll(InspectorHandle inspector, WorldHandle world);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int wherefore_inspector_free(IntPtr inspector);
    }
}
