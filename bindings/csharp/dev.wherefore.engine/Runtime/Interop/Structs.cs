// The structs of wherefore.h, field for field.
#pragma warning disable CS0649 // The library fills many of these fields.

using System;

namespace Wherefore.Interop
{
    internal unsafe struct NativeFile
    {
        public byte* Name, Bytes;
        public UIntPtr Length;
    }

    internal unsafe struct NativeRole
    {
        public byte* Name;
        public Entity Entity;
    }

    internal struct NativeOptional
    {
        public byte Given;
        public float Value;

        public static implicit operator NativeOptional(float? number) =>
            new NativeOptional { Given = number.HasValue ? (byte)1 : (byte)0, Value = number ?? 0 };
    }

    internal unsafe struct NativeChange
    {
        public UIntPtr Size;
        public byte* Quest;
        public ulong News, Ticket;
        public ChangeKind Kind;
        public Entity Who, Other;
        public byte Successful;
    }

    internal unsafe struct NativeEntityDefinition
    {
        public UIntPtr Size;
        public byte* Id, Name, Pronouns, ClassName;
        public Sort Sort;
        public ulong Handle;
        public byte HasHandle;
    }

    internal unsafe struct NativeProfile
    {
        public UIntPtr Size;
        public byte* Id, Name;
        public Sort Sort;
        public ulong Handle;
        public Entity Place;
        public byte HasHandle, Retired;
    }

    internal unsafe struct NativeEvent
    {
        public UIntPtr Size;
        public byte* Kind, Label;
        public NativeRole* Roles;
        public UIntPtr RoleCount;
        public Entity* Seen;
        public UIntPtr SeenCount;
        public Entity* Unaware;
        public UIntPtr UnawareCount;
        public Entity Place;
        public ulong VersionOf;
        public double SecondsAgo;
        public NativeOptional Scale;
        public byte Pinned;
    }

    internal unsafe struct NativeRelation
    {
        public UIntPtr Size;
        public byte* Kind;
        public Entity From, To;
        public NativeOptional Strength, Polarity;
    }

    internal unsafe struct NativeWant
    {
        public UIntPtr Size;
        public byte* Action;
        public ulong Ticket;
        public fixed uint Roles[16];
        public UIntPtr RoleCount;
    }

    internal unsafe struct NativeContents
    {
        public UIntPtr Size;
        public byte* Text;
        public UIntPtr Length;
        public byte* Json;
        public UIntPtr ItemCount;
    }

    internal unsafe struct NativeItem
    {
        public UIntPtr Size;
        public byte* Key, Text, Line;
        public NativeRole* Bindings;
        public UIntPtr BindingCount;
        public ulong News;
        public float Amount;
    }

    internal unsafe struct NativeAnswer
    {
        public UIntPtr Size;
        public byte* Next;
        public News* Revealed;
        public UIntPtr RevealedCount;
        public Entity Teller;
        public int Verdict;
        public byte Withheld;
    }
}
