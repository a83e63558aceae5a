using System;
using Wherefore.Interop;
using static Wherefore.Interop.Native;

namespace Wherefore
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Asks a question as the console writes it: <c>why-not bribe(guard)</c>, <c>about guard</c>.
        /// </summary>
        public Answer Ask(Entity speaker, string question, Entity by = Entity.Nobody)
        {
            using var arguments = Arguments.Begin();
            int status = wherefore_ask(Handle, (uint)speaker, arguments.Text(question), (uint)by, out IntPtr reply);
            return Replies.Answer(status, reply);
        }

        /// <summary>What is worth asking now, for a dialogue menu.</summary>
        public Prompt[] Questions(Entity speaker, Entity by = Entity.Nobody) =>
            Replies.Prompts(wherefore_questions(Handle, (uint)speaker, (uint)by, out IntPtr reply), reply);

        /// <summary>The best-fitting reaction, or null. Call <see cref="Said"/> if the game uses it.</summary>
        public Offer React(Entity speaker, Entity other)
        {
            int status = wherefore_react(Handle, (uint)speaker, (uint)other, out IntPtr reply);
            Offer[] offers = Replies.Offers(status, reply);
            return offers.Length == 0 ? null : offers[0];
        }

        /// <summary>The game has used a reaction. Its cooldown starts, and its next variant comes up.</summary>
        public void Said(Entity speaker, string reaction)
        {
            using var arguments = Arguments.Begin();
            Check(wherefore_said(Handle, (uint)speaker, arguments.Text(reaction)));
        }

        /// <summary>The quests that a character could offer now, best first.</summary>
        public Offer[] Quests(Entity giver) =>
            Replies.Offers(wherefore_quests(Handle, (uint)giver, out IntPtr reply), reply);

        /// <summary>The quests of a character that are accepted and not yet closed.</summary>
        public Offer[] AcceptedQuests(Entity giver) =>
            Replies.Offers(wherefore_accepted_quests(Handle, (uint)giver, out IntPtr reply), reply);

        /// <summary>Accepts the first match of a quest that agrees with the bindings.</summary>
        public void AcceptQuest(Entity giver, string quest, ReadOnlySpan<Role> bindings = default)
        {
            using var arguments = Arguments.Begin();
            NativeRole* roles = arguments.Roles(bindings);
            Check(wherefore_accept_quest(Handle, (uint)giver, arguments.Text(quest), roles, (UIntPtr)bindings.Length));
        }

        /// <summary>Closes a quest that is accepted or on offer.</summary>
        public void CloseQuest(Entity giver, string quest, ReadOnlySpan<Role> bindings = default)
        {
            using var arguments = Arguments.Begin();
            NativeRole* roles = arguments.Roles(bindings);
            Check(wherefore_close_quest(Handle, (uint)giver, arguments.Text(quest), roles, (UIntPtr)bindings.Length));
        }
    }
}
