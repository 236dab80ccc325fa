<doxygenlayout version="1.0">
  <navindex>
    <tab type="mainpage" visible="yes" title="raywick"/>
    <tab type="pages" visible="yes" title=""/>
    <tab type="modules" visible="yes" title="The API by layer" intro="A layer uses only those listed before it. Everything is in the namespace raywick. A name that starts with t is a template, and the same name with c is its usual form: cVector is a tVector of floats."/>
    <tab type="classlist" visible="yes" title="All classes" intro=" "/>
    <tab type="filelist" visible="yes" title="Headers" intro=" "/>
  </navindex>
  <class>
    <includes visible="yes"/>
    <detaileddescription title="Overview"/>
    <memberdecl>
      <publictypes title=""/>
      <publicattributes title="Fields"/>
      <publicmethods title="Functions"/>
      <publicstaticmethods title="Static functions"/>
      <publicstaticattributes title="Constants"/>
      <friends title=""/>
      <related title="" subtitle=""/>
      <membergroups visible="yes"/>
    </memberdecl>
    <memberdef>
      <typedefs title=""/>
      <enums title=""/>
      <constructors title="Constructors in detail"/>
      <functions title="Functions in detail"/>
      <related title=""/>
      <variables title="Fields in detail"/>
    </memberdef>
  </class>
  <file>
    <detaileddescription title="Overview"/>
    <sourcelink visible="yes"/>
    <includes visible="yes"/>
    <memberdecl>
      <classes visible="yes" title=""/>
      <defines title=""/>
    </memberdecl>
    <memberdef>
      <defines title=""/>
    </memberdef>
  </file>
  <group>
    <detaileddescription title="Overview"/>
    <memberdecl>
      <classes visible="yes" title=""/>
      <concepts visible="yes" title=""/>
      <typedefs title="Types"/>
      <enums title=""/>
      <functions title=""/>
      <variables title="Constants"/>
      <defines title=""/>
      <membergroups visible="yes"/>
    </memberdecl>
    <memberdef>
      <typedefs title="Types in detail"/>
      <enums title="Enumerations in detail"/>
      <functions title="Functions in detail"/>
      <variables title="Constants in detail"/>
      <defines title=""/>
    </memberdef>
  </group>
</doxygenlayout>
