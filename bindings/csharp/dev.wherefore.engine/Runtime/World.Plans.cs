using System;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    public sealed unsafe partial class World
    {
        /// <summary>Starts a plan for an action from content. Any other is set aside until this one ends.</summary>
        public void Goal(Entity planner, string action, ReadOnlySpan<Entity> roles = default, Terms terms = Terms.Once)
        {
            using var arguments = Arguments.Begin();
            Entity* filled = arguments.Array(roles);
            Check(wherefore_goal(Handle, (uint)planner, arguments.Text(action), filled, (UIntPtr)roles.Length, terms));
        }

        /// <summary>Gives up the plan under way.</summary>
        public void Abandon(Entity planner) => Check(wherefore_abandon(Handle, (uint)planner));

        /// <summary>What a character wants performed now, if anything.</summary>
        public bool TryNext(Entity planner, out Want want)
        {
            var native = new NativeWant { Size = (UIntPtr)sizeof(NativeWant) };
            Check(wherefore_next(Handle, (uint)planner, &native));
            want = new Want(Name(native.Action), native);
            return native.Ticket != 0;
        }

        /// <summary>The wanted action has succeeded, and the plan grows on.</summary>
        public void Done(Entity planner, Ticket ticket) => Check(wherefore_done(Handle, (uint)planner, (ulong)ticket));

        /// <summary>The wanted action has failed, because of a clause such as "the door is barred".</summary>
        public void Fail(Entity planner, Ticket ticket, string because = null)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_fail(Handle, (uint)planner, (ulong)ticket, arguments.Text(because)));
        }
    }
}
