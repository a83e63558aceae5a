// ink holds the plot. What Mara knows, thinks and answers comes from Wherefore, through these.
EXTERNAL holds(who, condition)
EXTERNAL ask(who, question)
EXTERNAL greeting(who)
EXTERNAL run(command)

You duck in out of the rain. Mara is wiping down the tables.
Mara: {greeting("waitress")}
-> bar

=== bar ===
* [Smash a table]
    ~ run("event damage actor=player target=tables at=bar")
    It goes over with a crack.
    Mara: {greeting("waitress")}
* [Stand the patron one drink too many]
    ~ run("event damage actor=patron target=glasses at=bar")
    ~ run("event throw_out actor=ex_husband troublemaker=patron target=waitress at=bar")
    He sweeps the glasses off the bar. Garrick, who was once Mara's husband, throws him out.
* [Wait for the cook to come back from market]
    ~ run("event terrorise actor=mercenaries target=town at=square")
    ~ run("event kill actor=mercenaries target=brother at=square as=killing")
    ~ run("retire brother")
    ~ run("tell cook waitress killing")
    The cook bursts in, white as flour, and takes Mara aside.
* {holds("waitress", "knows(me, kill(target=brother))")} [Stay until closing time]
    ~ run("goal waitress get_home")
    She looks round for someone to walk her home.
    Mara: {ask("waitress", "what")}
    * * ["Why not ask the bouncer?"]
        Mara: {ask("waitress", "why-not ask_help(bouncer)")}
    * * ["Why not ask Garrick?"]
        Mara: {ask("waitress", "why-not ask_help(ex_husband)")}
+ ["What do you make of the bouncer?"]
    Mara: {ask("waitress", "about bouncer")}
+ ["And of me?"]
    Mara: {ask("waitress", "about player")}
* [Leave]
    {holds("waitress", "opinion(me, player) < 0"): She bolts the door behind you. | She waves you off.}
    -> END
- -> bar
